import type { Element, TextRun } from "../../../model/element.ts";
import { raise } from "../../../model/raise.ts";
import { Fields, fieldLink } from "../common/fields.ts";
import { checkbox } from "../common/form-choice.ts";
import { paragraphElement } from "../common/paragraph-role.ts";
import { pictureDescription } from "../common/picture-description.ts";
import { symbolCharacter } from "../common/symbol-font.ts";
import { type RowCell, TableRows } from "../common/table-rows.ts";
import { flatten, PARAGRAPH, plainElement } from "../common/text-element.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { chooseAlternative } from "../ooxml/drawing-text.ts";
import { graphicElements } from "../ooxml/graphic-elements.ts";
import { mathText } from "../ooxml/math-text.ts";
import type { Part } from "../ooxml/part.ts";
import type { Numbering } from "./numbering.ts";
import { type Styles, toggleOf } from "./styles.ts";

export interface StoryContext {
  styles: Styles;
  numbering: Numbering;
  /** Gives the mark for a `footnoteReference` or `endnoteReference`. */
  citeNote?(reference: XmlNode): string;
}

interface Paragraph {
  runs: TextRun[];
  /** Text boxes, WordArt, charts and descriptions of pictures, which follow the paragraph that they are anchored in. */
  anchored: Element[][];
}

/** Tracked deletions, ruby guides and settings. */
const NOT_SHOWN = new Set(["del", "moveFrom", "rt", "pPr", "rPr", "sdtPr", "tcPr", "sectPr"]);

/** Reads the paragraphs and tables of one part: the body, a header, or the notes. */
export class Story {
  private readonly part: Part;
  private readonly context: StoryContext;
  private readonly fields = new Fields();

  constructor(part: Part, context: StoryContext) {
    this.part = part;
    this.context = context;
  }

  read(node: XmlNode): Element[] {
    if (node.name === "p") return this.paragraph(node);
    if (node.name === "tbl") return this.table(node);
    return shownChildren(node).flatMap((child) => this.read(child));
  }

  private paragraph(node: XmlNode): Element[] {
    const properties = node.child("pPr");
    const { role, listId, listDepth } = this.context.styles.paragraph(properties);
    const paragraph: Paragraph = { runs: [], anchored: [] };
    this.inline(node, paragraph, undefined);
    const isDeleted = paragraph.runs.length === 0 && properties?.child("rPr")?.child("del");
    const list = isDeleted ? undefined : this.context.numbering.next(listId, listDepth);
    return paragraphElement(role, list, paragraph.runs).concat(paragraph.anchored.flat());
  }

  private inline(parent: XmlNode, paragraph: Paragraph, href: string | undefined): void {
    for (const node of shownChildren(parent)) {
      switch (node.name) {
        case "r":
          this.run(node, paragraph, href);
          break;
        case "hyperlink":
          this.inline(node, paragraph, this.part.link(node.attr(":id")));
          break;
        case "fldSimple":
          this.inline(node, paragraph, fieldLink(node.attr("instr") ?? ""));
          break;
        case "oMath":
          paragraph.runs.push({ text: mathText(node) });
          break;
        case "txbxContent":
          paragraph.anchored.push(new Story(this.part, this.context).read(node));
          break;
        case "textpath":
          paragraph.anchored.push(plainElement(PARAGRAPH, node.attr("string") ?? ""));
          break;
        case "docPr":
        case "cNvPr": {
          // A single picture is described twice: as a drawing, and as its content.
          const description = pictureDescription(node.attr("descr"));
          if (description[0] && description[0].text !== paragraph.anchored.at(-1)?.[0]?.text)
            paragraph.anchored.push(description);
          break;
        }
        case "chart":
        case "relIds":
          paragraph.anchored.push(graphicElements(node, this.part));
          break;
        default:
          this.inline(node, paragraph, href);
      }
    }
  }

  private run(run: XmlNode, paragraph: Paragraph, href: string | undefined): void {
    const { bold, italic, code, isHidden, position } = this.context.styles.character(run.child("rPr"));
    for (const node of shownChildren(run)) {
      const text = this.runText(node);
      if (isHidden) continue;
      if (text === undefined) this.inline(node, paragraph, href);
      else
        paragraph.runs.push({
          text: position === "superscript" ? raise(text) : text,
          bold,
          italic,
          code,
          href: href ?? this.fields.href,
        });
    }
  }

  /** Undefined for what holds more than text, such as a drawing. */
  private runText(node: XmlNode): string | undefined {
    switch (node.name) {
      case "t":
        return node.text();
      case "tab":
      case "ptab":
        return "\t";
      case "br":
      case "cr":
        return "\n";
      case "noBreakHyphen":
        return "-";
      case "sym":
        return symbolCharacter(node.attr("font") ?? "", Number.parseInt(node.attr("char") ?? "", 16));
      case "footnoteReference":
      case "endnoteReference":
        return this.context.citeNote?.(node) ?? "";
      case "instrText":
        this.fields.addInstruction(node.text());
        return "";
      case "fldChar":
        return this.fieldMark(node);
      default:
        return undefined;
    }
  }

  /** Form fields keep their state in the mark that begins them. */
  private fieldMark(node: XmlNode): string {
    const step = node.attr("fldCharType");
    if (step === "begin" || step === "separate" || step === "end") this.fields[step]();
    const box = node.find("checkBox");
    if (box) return checkbox(toggleOf(box, "checked") ?? toggleOf(box, "default") ?? false);
    const list = node.find("ddList");
    return list?.children("listEntry")[list.child("result")?.number("val") ?? 0]?.attr("val") ?? "";
  }

  private table(node: XmlNode): Element[] {
    const table = new TableRows();
    for (const row of node.findAll("tr")) {
      const properties = row.child("trPr");
      if (properties?.child("del")) continue;
      let right = properties?.child("gridBefore")?.number("val") ?? 0;
      const cells = row.findAll("tc").map((cell): RowCell => {
        const left = right;
        right += Math.max(1, cell.child("tcPr")?.child("gridSpan")?.number("val") ?? 1);
        return { value: flatten(this.read(cell)), left, right, continues: continuedSide(cell.child("tcPr")) };
      });
      table.addRow(cells, toggleOf(properties, "tblHeader") ?? false);
    }
    return table.elements(this.part.pack.limits);
  }
}

function shownChildren(parent: XmlNode): XmlNode[] {
  const source = parent.name === "AlternateContent" ? chooseAlternative(parent) : parent;
  return source.content.filter((node): node is XmlNode => typeof node !== "string" && !NOT_SHOWN.has(node.name));
}

function continuedSide(properties: XmlNode | undefined): RowCell["continues"] {
  const continues = (name: string): boolean => {
    const merge = properties?.child(name);
    return merge !== undefined && merge.attr("val") !== "restart";
  };
  if (continues("vMerge")) return "above";
  return continues("hMerge") ? "left" : undefined;
}
