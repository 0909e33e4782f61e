import { type CssRule, rulesOf } from "./css-rules.ts";
import type { HtmlNode } from "./node.ts";
import { selects, simpleSelectors } from "./selectors.ts";

const DISPLAY = /(?:^|[;\s])display\s*:/i;
const HIDES = /display\s*:\s*none/i;
const SHOWS = /(?:^|[;\s])display\s*:(?!\s*none)/i;
const BARE_TAG = /^\s*[a-z][a-z\d]*\s*$/i;
const CLASS_OR_ID = /[.#](?:[\w-]|\\.)+/g;
const TAG = /^[a-z][a-z\d-]*/g;
const CHILD_OF = ">";
const ANY_ELEMENT = "*";
/** Keeps the work linear in the page. */
const MAX_SELECTORS = 64;

/** Gives `display:none` to the `style` of each element that a simple rule hides, and that no other rule may show. */
export function applyHidingRules(sheets: string[], nodes: HtmlNode[]): void {
  if (!sheets.some((sheet) => HIDES.test(sheet))) return;
  const rules = sheets.flatMap((sheet) => rulesOf(sheet, DISPLAY));
  const shown = new Set(rules.filter(({ declarations }) => SHOWS.test(declarations)).flatMap(subjectsOf));
  if (shown.has(ANY_ELEMENT)) return;
  const present = new Set(nodes.flatMap(namesOn));
  const selectors = rules
    .filter(({ declarations, holdsAlways }) => holdsAlways && !SHOWS.test(declarations))
    .flatMap((rule) => simpleSelectors(rule.selectors))
    .filter((compounds) => compounds.some(({ names }) => names.length > 0))
    .filter((compounds) => compounds.every(({ names }) => names.every((name) => present.has(name))));
  for (const compounds of selectors.slice(0, MAX_SELECTORS)) {
    const hidden = nodes.filter((node) => selects(compounds, node) && !mayBeShown(node, shown));
    for (const node of hidden)
      node.attributes = { ...node.attributes, style: `display:none;${node.attributes.style ?? ""}` };
  }
}

/**
 * The classes and ids by which a rule picks its elements, or else their tag, or else those of their parent. A tag
 * alone outweighs no class.
 */
function subjectsOf({ selectors }: CssRule): string[] {
  return selectors.split(",").flatMap((selector) => {
    if (BARE_TAG.test(selector)) return [];
    const [subject, parent = ""] = selector
      .trim()
      .split(/[\s>+~]+/)
      .reverse();
    const names = namesIn(subject) ?? namesIn(parent)?.map((name) => CHILD_OF + name);
    return names ?? [ANY_ELEMENT];
  });
}

function namesIn(compound: string): string[] | undefined {
  return (compound.match(CLASS_OR_ID) ?? compound.match(TAG))?.map((name) => name.replace(/\\(.)/g, "$1"));
}

function mayBeShown(node: HtmlNode, shown: Set<string>): boolean {
  const inherited = node.parent ? namesOn(node.parent).map((name) => CHILD_OF + name) : [];
  return DISPLAY.test(node.attributes.style ?? "") || [...namesOn(node), ...inherited].some((name) => shown.has(name));
}

function namesOn({ tag, attributes }: HtmlNode): string[] {
  const classes = attributes.class?.match(/\S+/g)?.map((name) => `.${name}`) ?? [];
  return attributes.id ? [tag, `#${attributes.id}`, ...classes] : [tag, ...classes];
}
