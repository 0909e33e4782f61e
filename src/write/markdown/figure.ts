import { safeUrl } from "../../model/safe-url.ts";
import type { Figure } from "../../model/tree.ts";
import type { FigureLinks } from "../figure-links.ts";
import { escapeDestination, escapeMarkdown } from "./escape.ts";
import { writeImage } from "./marks.ts";

/** The picture, with its labels on the lines under it. */
export function figureMarkdown(figure: Figure, links: FigureLinks): string {
  const link = links.get(figure);
  const image = writeImage(figure.description ?? "", link?.url ?? `#${link?.name ?? "figure"}`);
  const target = safeUrl(figure.url);
  const linked = target ? `[${image}](${escapeDestination(target)})` : image;
  return figure.labels ? `${linked}\n${escapeMarkdown(figure.labels)}` : linked;
}
