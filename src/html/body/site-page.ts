export type IsSitePage = (href: string) => boolean;

const HOST = /^(?:https?:)?\/\/(?:www\.)?([^/?#]*)/i;
const NOT_A_PAGE = /^(?:mailto|tel):|\.(?:pdf|zip|gz|docx?|xlsx?|csv|mp3)(?:$|[?#])/i;

/** Links to a site's own pages are how it keeps readers. Those to files and other sites are what a text cites. */
export function sitePageTest(siteUrl: string | undefined): IsSitePage {
  const site = siteUrl && hostOf(siteUrl);
  return (href) => !NOT_A_PAGE.test(href) && (hostOf(href) ?? site) === site;
}

function hostOf(url: string): string | undefined {
  return HOST.exec(url)?.[1].toLowerCase();
}
