import type { HtmlNode } from "./node.ts";

/** An element's tag, and the `.classes` and `#id` that it must have. */
interface Compound {
  tag: string;
  names: string[];
  /** Whether it must be the parent of the element that the next one selects. */
  isParent: boolean;
}

interface Rule {
  /** From the element itself outwards. */
  compounds: Compound[];
  declaration: string;
}

/** The styles without which text says something else: an old price reads as current, or a note mark as a digit. */
const MEANINGFUL = /(?:^|[;\s])(text-decoration(?:-line)?\s*:[^;:]*line-through|vertical-align\s*:\s*super)/i;
const MENTION = /line-through|:\s*super/i;
const COMMENT = /\/\*.*?(?:\*\/|$)|<!--|-->/gs;
const ALWAYS = /^@(?:layer\b|media\s+(?:all|screen)$)/i;
const COMPOUND = /^([a-z][a-z\d]*)?((?:[.#][\w-]+)*)$/i;
// These keep the work linear in the page.
const MAX_RULES = 64;
const MAX_ANCESTORS = 32;

/** Adds what a page's style sheets strike or raise to the `style` of the elements, by selectors of tags, classes and ids. */
export function applyStyleSheets(sheets: string[], nodes: HtmlNode[]): void {
  const rules = sheets.filter((sheet) => MENTION.test(sheet)).flatMap(rulesOf);
  for (const { compounds, declaration } of rules.slice(0, MAX_RULES)) {
    for (const node of nodes) {
      if (!matches(node, compounds[0]) || !hasAncestors(node, compounds)) continue;
      const { style = "" } = node.attributes;
      const isOverridden = style.includes(declaration.slice(0, declaration.search(/-line\s*:|\s*:/)));
      if (!isOverridden) node.attributes = { ...node.attributes, style: `${declaration};${style}` };
    }
  }
}

function rulesOf(sheet: string): Rule[] {
  const rules: Rule[] = [];
  const open: string[] = [];
  for (const [, text, brace] of sheet.replace(COMMENT, "").matchAll(/([^{}]*)([{}]|$)/g)) {
    if (brace === "{") {
      open.push(text.slice(text.lastIndexOf(";") + 1).trim());
      continue;
    }
    const selectors = open.pop();
    const declaration = MEANINGFUL.exec(text)?.[1];
    if (!selectors || !declaration || selectors.includes("(")) continue;
    if (open.length > MAX_ANCESTORS || !open.every((condition) => ALWAYS.test(condition))) continue;
    for (const selector of selectors.split(",")) {
      const compounds = compoundsOf(selector);
      if (compounds) rules.push({ compounds, declaration });
    }
  }
  return rules;
}

/** Undefined for a selector that asks for more, such as a state. */
function compoundsOf(selector: string): Compound[] | undefined {
  const parts = selector.match(/>|[^\s>]+/g) ?? [];
  const compounds: Compound[] = [];
  for (const [at, part] of parts.entries()) {
    if (part === ">") continue;
    const [whole, tag = "", names] = COMPOUND.exec(part) ?? [];
    if (!whole) return undefined;
    compounds.push({
      tag: tag.toLowerCase(),
      names: names.match(/[.#][\w-]+/g) ?? [],
      isParent: parts[at + 1] === ">",
    });
  }
  return compounds.length > 0 ? compounds.reverse() : undefined;
}

function matches({ tag, attributes }: HtmlNode, compound: Compound): boolean {
  if (compound.tag && compound.tag !== tag) return false;
  return compound.names.every((written) => {
    const name = written.slice(1);
    if (written[0] === "#") return attributes.id === name;
    return attributes.class?.includes(name) && attributes.class.split(/\s+/).includes(name);
  });
}

function hasAncestors(node: HtmlNode, compounds: Compound[]): boolean {
  let next = 1;
  for (let outer = node.parent, depth = 0; outer && next < compounds.length && depth < MAX_ANCESTORS; depth++) {
    if (matches(outer, compounds[next])) next++;
    else if (compounds[next].isParent) return false;
    outer = outer.parent;
  }
  return next === compounds.length;
}
