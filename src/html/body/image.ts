import { safeUrl } from "../../model/safe-url.ts";
import { type Attributes, createNode, type HtmlNode, isNode } from "../tree/node.ts";

/** Where lazy loaders keep the real address while `src` holds a placeholder. */
const LAZY_SOURCE = /^data-(?:[\w-]*src|original|lazy|url|image)$/;
const PLACEHOLDER = /(?:^|[/_-])(?:blank|spacer|pixel|placeholder|transparent|1x1)\.(?:gif|png|svg)/i;
/** An image this small is a tracker or a spacer. */
const MAX_TRACKER_SIZE = 2;
const MAX_SOURCES = 20;

/** An `img` with its real address, or undefined for one that shows nothing. */
export function cleanImage(image: HtmlNode, baseUrl: string | undefined): HtmlNode | undefined {
  const { attributes } = image;
  const lazy = Object.keys(attributes).flatMap((name) => (LAZY_SOURCE.test(name) ? [attributes[name]] : []));
  const isTracker = [attributes.width, attributes.height].some((size) => size && Number(size) <= MAX_TRACKER_SIZE);
  if (isTracker && !lazy.length) return undefined;
  const usable = (url: string | undefined): string | undefined =>
    url && !url.startsWith("data:") && !PLACEHOLDER.test(url) ? safeUrl(url, baseUrl) : undefined;
  const src =
    usable([...lazy, attributes.src].find(usable)) ?? usable(sourceSets(image).map(largestSource).find(usable));
  return src ? createNode("img", { src, alt: attributes.alt?.replace(/\s+/g, " ").trim() ?? "" }) : undefined;
}

function sourceSets(image: HtmlNode): Attributes[] {
  const holders = image.parent?.tag === "picture" ? image.parent.children.slice(0, MAX_SOURCES).filter(isNode) : [];
  return [image, ...holders].map((node) => node.attributes);
}

function largestSource(attributes: Attributes): string | undefined {
  const set = attributes["data-srcset"] ?? attributes["data-lazy-srcset"] ?? attributes.srcset ?? "";
  const sources = set.split(/,\s+|(?<=\s\d+[wx]),/).map((source) => source.trim().split(/\s+/));
  const sizeOf = ([, size]: string[]): number => Number.parseFloat(size) || 1;
  return sources.reduce((largest, source) => (sizeOf(source) > sizeOf(largest) ? source : largest))[0];
}
