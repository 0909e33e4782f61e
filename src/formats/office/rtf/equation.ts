import type { ParagraphContent } from "../common/paragraph-role.ts";
import { XmlNode } from "../common/xml-node.ts";
import { readEquations } from "../ooxml/equation.ts";

/** A run's settings are numbers here, and names in XML. */
const RUN_SETTINGS = new Map([
  ["mscr", ["roman", "script", "fraktur", "double-struck", "sans-serif", "monospace"]],
  ["msty", ["p", "b", "i", "bi"]],
  ["mnor", []],
]);

/** RTF writes an equation as a docx file does, with a group `{\mf …}` for each element `<f>`. */
export class Equation {
  private readonly open: { node: XmlNode; depth: number; text: string }[] = [];

  /** `depth` is that of the group which the word is in. */
  control(word: string, value: number | undefined, depth: number): void {
    if (!word.startsWith("m")) return;
    const parent = this.open.at(-1);
    const names = RUN_SETTINGS.get(word);
    const node = new XmlNode(word.slice(1));
    if (names) {
      const settings = new XmlNode("rPr");
      node.addAttribute("val", names[value ?? 0] ?? "");
      settings.append(node);
      parent?.node.append(settings);
    } else if (parent?.depth !== depth) {
      parent?.node.append(node);
      this.open.push({ node, depth, text: "" });
    }
  }

  write(text: string): void {
    const element = this.open.at(-1);
    if (element) element.text += text;
  }

  /** Gives the formulas once their outermost group has closed. */
  closeGroup(depth: number): ParagraphContent["inlines"] {
    const closed = this.open.at(-1)?.depth === depth ? this.open.pop() : undefined;
    if (!closed) return [];
    const { node, text } = closed;
    if (node.name !== "r") node.addAttribute("val", text.trim());
    else {
      const characters = new XmlNode("t");
      characters.append(text);
      node.append(characters);
    }
    return this.open.length === 0 ? readEquations(node) : [];
  }
}
