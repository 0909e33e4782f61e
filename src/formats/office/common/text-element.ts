import type { Element, ElementKind, TextRun } from "../../../model/element.ts";

/** What a paragraph is, apart from its text. */
export type Role = Pick<Element, "kind" | "level" | "marker">;
export type RunStyle = Omit<TextRun, "text">;

export const PARAGRAPH: Role = { kind: "PARAGRAPH" };
export const BULLET = "•";

/** One element, or none for a blank paragraph. */
export function textElement(role: Role, source: TextRun[]): Element[] {
  const runs = mergeRuns(source, role.kind === "CODE");
  if (runs.length === 0) return [];
  const element: Element = { kind: role.kind, text: runs.map((run) => run.text).join(""), boxes: [] };
  if (role.level) element.level = role.level;
  if (role.marker) element.marker = role.marker;
  if (runs.some((run) => run.bold || run.italic || run.code || run.href)) element.runs = runs;
  return [element];
}

export function plainElement(role: Role, text: string): Element[] {
  return textElement(role, [{ text }]);
}

export function styledRun(text: string, { bold, italic, code, href }: RunStyle): TextRun {
  const run: TextRun = { text };
  if (bold) run.bold = true;
  if (italic) run.italic = true;
  if (code) run.code = true;
  if (href) run.href = href;
  return run;
}

/** Elements as the lines of one table cell or note. */
export function flatten(elements: Element[]): string {
  return elements.map(({ marker, text }) => (marker ? `${marker} ${text}` : text)).join("\n");
}

export function asKind(kind: ElementKind, elements: Element[]): Element[] {
  return plainElement({ kind }, flatten(elements));
}

/** Joins neighbours of one style, and trims the ends. */
function mergeRuns(source: TextRun[], keepsIndent: boolean): TextRun[] {
  const runs: TextRun[] = [];
  const end = source.findLastIndex((run) => run.text.trim());
  for (let index = 0; index <= end; index++) {
    const run = source[index];
    const last = runs.at(-1);
    const started = last || keepsIndent ? run.text : run.text.trimStart();
    const text = index === end ? started.trimEnd() : started;
    if (last && hasSameStyle(last, run)) last.text += text;
    else if (text) runs.push(styledRun(text, run));
  }
  return runs;
}

function hasSameStyle(a: TextRun, b: TextRun): boolean {
  return !a.bold === !b.bold && !a.italic === !b.italic && !a.code === !b.code && a.href === (b.href || undefined);
}
