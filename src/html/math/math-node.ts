/** A MathML element, from any parser. */
export interface MathNode {
  /** Without its namespace. */
  tag: string;
  attributes: Record<string, string | undefined>;
  children: readonly (MathNode | string)[];
}

/** Other encodings of the formula, and what only takes up room. */
const UNSHOWN = new Set(["annotation", "annotation-xml", "mphantom"]);
/** Function application, and the invisible times, comma and plus. */
const INVISIBLE_OPERATORS = /[\u2061-\u2064\u200b]/g;
export const TOKEN_TAGS: ReadonlySet<string> = new Set(["mi", "mn", "mo", "mtext", "ms"]);
/** Of these, only the first child shows. */
const ALTERNATIVES = new Set(["semantics", "maction"]);

/** The children that are an element's arguments. Loose text counts as an identifier. */
export function partsOf(node: MathNode): MathNode[] {
  const parts = node.children.flatMap((child) => {
    if (typeof child !== "string") return child;
    return child.trim() ? { tag: "mi", attributes: { mathvariant: "italic" }, children: [child] } : [];
  });
  return ALTERNATIVES.has(node.tag) ? parts.slice(0, 1) : parts;
}

export function charactersOf(node: MathNode): string {
  if (!isShown(node)) return "";
  const text = node.children.map((child) => (typeof child === "string" ? child : charactersOf(child))).join("");
  return text.replace(INVISIBLE_OPERATORS, "").replace(/^[ \t\n]+|[ \t\n]+$/g, "");
}

export function isShown({ tag }: MathNode): boolean {
  return !UNSHOWN.has(tag);
}

/** The rows of an `mtable`, without their equation numbers. */
export function gridOf(table: MathNode): MathNode[][] {
  return partsOf(table).map((row) => (row.tag.endsWith("tr") ? partsOf(row).slice(row.tag === "mtr" ? 0 : 1) : [row]));
}

/** An `mfenced` as the row of operators and arguments that it stands for. */
export function unfold(fenced: MathNode): MathNode[] {
  const { open = "(", close = ")", separators = "," } = fenced.attributes;
  const signs = Array.from(separators.replace(/\s/g, ""));
  const operator = (sign = ""): MathNode => ({ tag: "mo", attributes: { fence: "true" }, children: [sign] });
  const inside = partsOf(fenced).flatMap((part, index) =>
    index > 0 && signs.length > 0 ? [operator(signs[index - 1] ?? signs.at(-1)), part] : [part],
  );
  return [operator(open), ...inside, operator(close)];
}
