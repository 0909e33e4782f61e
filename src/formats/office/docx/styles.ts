import type { Script, TextStyle } from "../../../model/tree.ts";
import { isCodeStyle, outlineRole, type Role, styleRole } from "../common/paragraph-role.ts";
import type { XmlNode } from "../common/xml-node.ts";

/** Ends a cycle of styles that are based on one another. */
const MAX_INHERITANCE = 16;

export interface ParagraphStyle {
  role?: Role;
  listId?: string;
  listDepth?: number;
  /** What its text inherits. */
  text?: CharacterStyle;
}

export interface CharacterStyle extends TextStyle {
  isHidden?: boolean;
  font?: string;
}

export const SCRIPTS = new Map<string | undefined, Script>([
  ["superscript", "SUPER"],
  ["subscript", "SUB"],
]);

export function fontOf(properties: XmlNode | undefined): string | undefined {
  return properties?.child("rFonts")?.attr("ascii");
}

export function settingOf(properties: XmlNode | undefined, name: string): string | undefined {
  return properties?.child(name)?.attr("val");
}

/** A property is on unless its value says otherwise. */
function isOn(property: XmlNode): boolean {
  return !/^(?:0|false|off)$/.test(property.attr("val") ?? "");
}

/** Undefined when the property is not set. */
export function toggleOf(properties: XmlNode | undefined, name: string): boolean | undefined {
  const node = properties?.child(name);
  return node && isOn(node);
}

/** Applies a document's named styles under the direct formatting of a paragraph or run. */
export class Styles {
  private readonly definitions: Map<string | undefined, XmlNode>;
  private readonly paragraphStyles = new Map<string, ParagraphStyle>();
  private readonly characterStyles = new Map<string, CharacterStyle>();

  constructor(root: XmlNode | undefined) {
    this.definitions = new Map(root?.children("style").map((style) => [style.attr("styleId"), style]));
  }

  paragraph(properties: XmlNode | undefined): ParagraphStyle {
    return overrideParagraph(this.namedParagraph(settingOf(properties, "pStyle"), 0), properties);
  }

  /** A paragraph style's weight and slant are the document's design, not emphasis, so they are not inherited. */
  character(properties: XmlNode | undefined, { text }: ParagraphStyle): CharacterStyle {
    const named = this.namedCharacter(settingOf(properties, "rStyle"), 0);
    if (!text?.isHidden && !text?.struck) return overrideCharacter(named, properties);
    // Where both styles set one of these, they cancel out.
    const inherited = {
      ...named,
      isHidden: !text.isHidden !== !named.isHidden,
      struck: !text.struck !== !named.struck,
    };
    return overrideCharacter(inherited, properties);
  }

  private namedParagraph(id: string | undefined, depth: number): ParagraphStyle {
    if (id === undefined || depth > MAX_INHERITANCE) return {};
    let style = this.paragraphStyles.get(id);
    if (!style) {
      const definition = this.definitions.get(id);
      style = overrideParagraph(
        this.namedParagraph(settingOf(definition, "basedOn"), depth + 1),
        definition?.child("pPr"),
      );
      style.role = styleRole(settingOf(definition, "name") ?? id) ?? style.role;
      style.text = overrideCharacter(style.text ?? {}, definition?.child("rPr"));
      this.paragraphStyles.set(id, style);
    }
    return style;
  }

  private namedCharacter(id: string | undefined, depth: number): CharacterStyle {
    if (id === undefined || depth > MAX_INHERITANCE) return {};
    let style = this.characterStyles.get(id);
    if (!style) {
      const definition = this.definitions.get(id);
      style = overrideCharacter(
        this.namedCharacter(settingOf(definition, "basedOn"), depth + 1),
        definition?.child("rPr"),
      );
      style.code ||= isCodeStyle(settingOf(definition, "name") ?? id);
      this.characterStyles.set(id, style);
    }
    return style;
  }
}

function overrideParagraph(base: ParagraphStyle, properties: XmlNode | undefined): ParagraphStyle {
  const list = properties?.child("numPr");
  const outline = properties?.child("outlineLvl")?.number("val");
  const keepsRole = outline === undefined || (base.role && base.role.kind !== "heading");
  return {
    role: keepsRole ? base.role : outlineRole(outline),
    listId: settingOf(list, "numId") ?? base.listId,
    listDepth: list?.child("ilvl")?.number("val") ?? base.listDepth,
    text: base.text,
  };
}

function overrideCharacter(base: CharacterStyle, properties: XmlNode | undefined): CharacterStyle {
  const { bold, italic, code, struck, script, isHidden, font } = base;
  const style: CharacterStyle = { bold, italic, code, struck, script, isHidden, font };
  let strike: boolean | undefined;
  for (const node of properties?.content ?? []) {
    if (typeof node === "string") continue;
    if (node.name === "b") style.bold = isOn(node);
    else if (node.name === "i") style.italic = isOn(node);
    else if (node.name === "strike" || node.name === "dstrike") strike ||= isOn(node);
    else if (node.name === "vanish") style.isHidden = isOn(node);
    else if (node.name === "vertAlign") style.script = SCRIPTS.get(node.attr("val"));
    else if (node.name === "rFonts") style.font = node.attr("ascii") ?? font;
  }
  style.struck = strike ?? struck;
  return style;
}
