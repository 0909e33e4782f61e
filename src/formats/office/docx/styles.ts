import { isCodeStyle, outlineRole, styleRole } from "../common/paragraph-role.ts";
import type { Role, RunStyle } from "../common/text-element.ts";
import type { XmlNode } from "../common/xml-node.ts";

/** Ends a cycle of styles that are based on one another. */
const MAX_INHERITANCE = 16;

export interface ParagraphStyle {
  role?: Role;
  listId?: string;
  listDepth?: number;
}

export interface CharacterStyle extends RunStyle {
  isHidden?: boolean;
  position?: string;
}

export function settingOf(properties: XmlNode | undefined, name: string): string | undefined {
  return properties?.child(name)?.attr("val");
}

/** A property that is on unless its value says otherwise. Undefined when it is not set. */
export function toggleOf(properties: XmlNode | undefined, name: string): boolean | undefined {
  const node = properties?.child(name);
  return node && !/^(?:0|false|off)$/.test(node.attr("val") ?? "");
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

  character(properties: XmlNode | undefined): CharacterStyle {
    return overrideCharacter(this.namedCharacter(settingOf(properties, "rStyle"), 0), properties);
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
  const keepsRole = outline === undefined || (base.role && base.role.kind !== "HEADING");
  return {
    role: keepsRole ? base.role : outlineRole(outline),
    listId: settingOf(list, "numId") ?? base.listId,
    listDepth: list?.child("ilvl")?.number("val") ?? base.listDepth,
  };
}

function overrideCharacter(base: CharacterStyle, properties: XmlNode | undefined): CharacterStyle {
  return {
    bold: toggleOf(properties, "b") ?? base.bold,
    italic: toggleOf(properties, "i") ?? base.italic,
    code: base.code,
    position: settingOf(properties, "vertAlign") ?? base.position,
    isHidden: toggleOf(properties, "vanish") ?? base.isHidden,
  };
}
