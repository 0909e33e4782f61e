import { type HtmlNode, type HtmlPage, isLink } from "../markup/node.ts";

export type IsSitePage = (href: string) => boolean;

const HOST = /^(?:https?:)?\/\/(?:www\.)?([^/?#]*)/i;
const NOT_A_PAGE = /^(?:mailto|tel):|\.(?:pdf|zip|gz|docx?|xlsx?|csv|mp3)(?:$|[?#])/i;
const MIN_OWN_LINKS = 5;

/** Links to a site's own pages are how it keeps readers. Those to files and other sites are what a text cites. */
export function sitePageTest({ nodes }: HtmlPage, siteUrl: string | undefined): IsSitePage {
  const site = (siteUrl && hostOf(siteUrl)) ?? commonestHost(nodes);
  return (href) => !NOT_A_PAGE.test(href) && (hostOf(href) ?? site) === site;
}

/** The one that most of a page's links lead to. */
function commonestHost(nodes: HtmlNode[]): string | undefined {
  const hosts = nodes
    .filter(isLink)
    .map(({ attributes }) => hostOf(attributes.href ?? "") ?? "")
    .sort();
  const middle = hosts[hosts.length >> 1];
  const count = hosts.filter((host) => host === middle).length;
  return count >= MIN_OWN_LINKS && count * 2 > hosts.length ? middle : undefined;
}

function hostOf(url: string): string | undefined {
  return HOST.exec(url)?.[1].toLowerCase();
}
