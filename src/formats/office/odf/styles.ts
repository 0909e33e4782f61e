import { styleOfSample } from "../../../model/number-style.ts";
import type { TextStyle } from "../../../model/tree.ts";
import { BULLET_LEVEL, type ListLevel } from "../common/list-counter.ts";
import { isCodeStyle, type Role, styleRole } from "../common/paragraph-role.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { scriptOfOffset } from "../ooxml/drawing-text.ts";

/** Ends a cycle of styles that are based on one another. */
const MAX_INHERITANCE = 16;
const MAX_LIST_LEVEL = 9;
const MIN_BOLD_WEIGHT = 600;
const POSITIONS: Record<string, number> = { super: 1, sub: -1 };

export interface Style {
  role?: Role;
  run: TextStyle & { font?: string };
  isHidden?: boolean;
}

/** The named and automatic styles of an OpenDocument file. */
export class Styles {
  outline: ListLevel[] = [];
  private readonly definitions = new Map<string | undefined, XmlNode>();
  private readonly resolved = new Map<string, Style>();
  private readonly lists = new Map<string | undefined, ListLevel[]>();

  /** Later definitions win: styles.xml and content.xml use the same names for their automatic styles. */
  add(container: XmlNode): void {
    this.resolved.clear();
    for (const node of container.children()) {
      if (node.name === "list-style") this.lists.set(node.attr("name"), readLevels(node));
      else if (node.name === "outline-style") this.outline = readLevels(node);
      else if (/^(?:paragraph|text|table-cell)$/.test(node.attr("family") ?? ""))
        this.definitions.set(node.attr("name"), node);
    }
  }

  list(name: string | undefined): ListLevel[] | undefined {
    return name === undefined ? undefined : this.lists.get(name);
  }

  get(name: string | undefined, depth = 0): Style {
    if (name === undefined || depth > MAX_INHERITANCE) return { run: {} };
    let style = this.resolved.get(name);
    if (!style) {
      const definition = this.definitions.get(name);
      style = override(this.get(definition?.attr("parent-style-name"), depth + 1), name, definition);
      this.resolved.set(name, style);
    }
    return style;
  }
}

function override(base: Style, name: string, definition: XmlNode | undefined): Style {
  const shownName = name.replaceAll("_20_", " ");
  const text = definition?.child("text-properties");
  const [weight, slant] = [text?.attr("font-weight"), text?.attr("font-style")];
  // A named paragraph style's weight is the document's design, not emphasis.
  const isEmphasis = definition?.attr("family") !== "paragraph" || /^P\d+$/.test(name);
  const run = { ...base.run };
  if (isEmphasis && weight) run.bold = weight === "bold" || Number(weight) >= MIN_BOLD_WEIGHT;
  if (isEmphasis && slant) run.italic = slant !== "normal";
  if (definition?.attr("family") !== "paragraph" && isCodeStyle(shownName)) run.code = true;
  const [line, position, font] = ["text-line-through-style", "text-position", "font-name"].map((key) =>
    text?.attr(key),
  );
  if (line) run.struck = line !== "none";
  if (position) run.script = scriptOfOffset(POSITIONS[position.split(" ")[0]] ?? (Number.parseFloat(position) || 0));
  // A font's declaration is named after it, with a number if there are several.
  if (font) run.font = font.replace(/(?<=[a-z]| \d)\d+$/, "");
  return { role: styleRole(shownName) ?? base.role, run, isHidden: text?.attr("display") === "none" || base.isHidden };
}

function readLevels(listStyle: XmlNode): ListLevel[] {
  const levels: ListLevel[] = [];
  for (const node of listStyle.children()) {
    const level = node.number("level") ?? 1;
    if (level >= 1 && level <= MAX_LIST_LEVEL) levels[level - 1] = readLevel(node, level);
  }
  return levels;
}

function readLevel(node: XmlNode, level: number): ListLevel {
  if (/(?:bullet|image)$/.test(node.name)) return { ...BULLET_LEVEL, template: node.attr("bullet-char") ?? "" };
  const format = node.attr("num-format") ?? "";
  const shown = Math.min(node.number("display-levels") ?? 1, level);
  const numbers = Array.from({ length: shown }, (_, index) => `%${level - shown + index + 1}`).join(".");
  return {
    style: format ? styleOfSample(format) : "none",
    isLegal: node.flag("is-legal"),
    start: node.number("start-value") ?? 1,
    template: format && `${node.attr("num-prefix") ?? ""}${numbers}${node.attr("num-suffix") ?? ""}`,
  };
}
