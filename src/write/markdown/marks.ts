import { DOMParser } from "linkedom/worker";
import TurndownService from "turndown/lib/turndown.browser.cjs.js";
import { escapeBrackets, escapeDestination, escapeInline, escapeLatex, escapePart, fenceFor } from "./escape.ts";

const EMPHASIS_MARKS: Record<string, string> = { STRONG: "**", EM: "*", DEL: "~~" };
const ALL_PAIRED = { "~": true, $: true };
const PUNCTUATION = /[\p{P}\p{S}]/u;
const SPACE_OR_PLAIN_PUNCTUATION = /[\s!-),-/:-@]/;

const RULES: TurndownService.Rule[] = [
  { filter: ["strong", "em", "del"], replacement: writeEmphasis },
  { filter: ["sup", "sub"], replacement: writeScript },
  { filter: "a", replacement: (content, link) => `[${content}](${escapeDestination(attributeOf(link, "href"))})` },
  { filter: "code", replacement: writeCode },
  { filter: "img", replacement: (_, image) => writeImage(attributeOf(image, "alt"), attributeOf(image, "src")) },
  { filter: "span", replacement: (_, formula) => `$${escapeLatex(attributeOf(formula, "data-latex"))}$` },
];

const document = new DOMParser().parseFromString("<html></html>", "text/html") as unknown as Document;
const service = new TurndownService();
service.escape = (text) => text;
for (const rule of RULES) service.addRule(String(rule.filter), rule);

/** The Markdown of HTML that `inlinesHtml` wrote for one line, whose text is escaped already. */
export function convertMarks(html: string): string {
  const line = document.createElement("p");
  line.innerHTML = html;
  // Turndown works on a clone, to spare its caller's DOM. This one has no other use.
  line.cloneNode = () => line;
  return service.turndown(line);
}

/** A character beside which marks hold just as they do beside the given one. */
export function typicalOf(character: string): string {
  if (!PUNCTUATION.test(character)) return "a";
  return SPACE_OR_PLAIN_PUNCTUATION.test(character) ? "." : "“";
}

/** Code that needs no more than a backtick on each side. */
export function isPlainCode(code: string): boolean {
  return !code.includes("`") && !code.includes("]:");
}

export function writeImage(description: string, url: string): string {
  return `![${escapeBrackets(escapeInline(description.replace(/\s+/g, " ")))}](${escapeDestination(url)})`;
}

/** Only these characters are safe in a label. */
export function noteMark(label: string): string {
  return `[^${label.replace(/[^\p{L}\p{N}-]/gu, (sign) => `-${sign.codePointAt(0)}`)}]`;
}

function attributeOf(element: HTMLElement, attribute: string): string {
  return element.getAttribute(attribute) ?? "";
}

/** Where a mark would show as text, as in `**Note:**see`, a tag holds. */
function writeEmphasis(content: string, element: HTMLElement): string {
  const mark = EMPHASIS_MARKS[element.nodeName];
  const holds = holdsAt(element, content, "start") && holdsAt(element, content, "end");
  return holds ? mark + content + mark : writeTag(content, element);
}

function holdsAt(element: HTMLElement, content: string, side: "start" | "end"): boolean {
  const [inner, outer] = side === "start" ? [0, -1] : [-1, 0];
  const neighbour = side === "start" ? element.previousSibling : element.nextSibling;
  if (!neighbour || /\s/.test(element.textContent.at(inner) ?? "")) return true;
  const outside = neighbour.textContent?.at(outer) ?? "";
  if (neighbour.nodeType === neighbour.ELEMENT_NODE)
    return !(neighbour.nodeName in EMPHASIS_MARKS) || /\s/.test(outside);
  return SPACE_OR_PLAIN_PUNCTUATION.test(outside) || !PUNCTUATION.test(content.at(inner) ?? "");
}

function writeScript(content: string, element: HTMLElement): string {
  const label = element.getAttribute("data-footnote");
  return label === null ? writeTag(content, element) : noteMark(label);
}

function writeTag(content: string, { localName }: HTMLElement): string {
  return `<${localName}>${content}</${localName}>`;
}

function writeCode(code: string, element: HTMLElement): string {
  // A line that starts with [`a]: is a link's definition.
  if (code.includes("]:") && element.closest("a"))
    return writeTag(escapeBrackets(escapePart(code, ALL_PAIRED, true)), element);
  const fence = fenceFor(code, 1);
  const padding = code.startsWith("`") || code.endsWith("`") ? " " : "";
  return fence + padding + code + padding + fence;
}
