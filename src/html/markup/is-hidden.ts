import { type HtmlNode, type HtmlPage, namesOf } from "./node.ts";

const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const PANEL_NAME = /accordion|answer|faq|tab-?(?:pane|content)|spoiler/i;
/** Markup that hides this much of a page's text is waiting for a script to show it. */
const REVEALED_SHARE = 0.4;
const MIN_REVEALED_LENGTH = 500;

/** Whether the markup hides an element for good, unlike a tab that a click would show. */
export function isHidden(node: HtmlNode, page: HtmlPage): boolean {
  const { hidden, style, role } = node.attributes;
  const hides = (hidden !== undefined && hidden !== "until-found") || (style !== undefined && HIDING_STYLE.test(style));
  if (!hides || role === "tabpanel" || role === "region" || PANEL_NAME.test(namesOf(node))) return false;
  return node.textLength < Math.max(MIN_REVEALED_LENGTH, page.body.textLength * REVEALED_SHARE);
}
