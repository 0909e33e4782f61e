import type { Element, TextRun } from "../../../model/element.ts";
import type { Limits } from "../../../model/limits.ts";
import { raise } from "../../../model/raise.ts";
import { Fields } from "../common/fields.ts";
import { Flow } from "../common/flow.ts";
import { outlineRole, paragraphElement } from "../common/paragraph-role.ts";
import { symbolCharacter } from "../common/symbol-font.ts";
import { formFieldText } from "./form-field.ts";
import { type Format, Formatting } from "./formatting.ts";
import { cellShapes, isOn, PROPERTY, type Properties } from "./properties.ts";
import { type List, readLists } from "./read-lists.ts";
import { readStyles, type Style } from "./read-styles.ts";
import type { WordFile } from "./word-file.ts";

const SUPERSCRIPT = 1;
const CELL_END = "\x07";
const DATA_MARK = "\x01";
const NOTE_MARK = "\x02";
const PARAGRAPH_ENDS = new Set(["\r", "\f", CELL_END]);
const FIELD_STEPS: Record<string, "begin" | "separate" | "end"> = {
  "\x13": "begin",
  "\x14": "separate",
  "\x15": "end",
};
/** Other control characters anchor pictures and comments, or are optional hyphens. */
const CONTROL_TEXT: Record<string, string> = { "\t": "\t", "\v": "\n", "\x0e": "\n", "\x1e": "-" };
const TOKENS = /[ -\uffff]+|[^ -\uffff]/g;

/** Turns a range of a Word file's text into elements. */
export class Stories {
  /** What stands in the body for the note that is cited at a position. */
  readonly noteMarks = new Map<number, string>();
  private readonly file: WordFile;
  private readonly limits: Limits;
  private readonly characters: Formatting;
  private readonly paragraphs: Formatting;
  private readonly styles: (Style | undefined)[];
  private readonly lists: List[];

  constructor(file: WordFile, limits: Limits) {
    this.file = file;
    this.limits = limits;
    this.characters = new Formatting(file, "characterPages");
    this.paragraphs = new Formatting(file, "paragraphPages");
    this.styles = readStyles(file);
    this.lists = readLists(file);
  }

  read(start: number, wantedEnd: number): Element[] {
    const { text } = this.file;
    const end = Math.min(wantedEnd, text.length);
    const flow = new Flow(this.limits);
    const fields = new Fields();
    for (let from = start, mark = start; mark < end; mark++) {
      if (!PARAGRAPH_ENDS.has(text[mark]) && mark < end - 1) continue;
      const format = this.paragraphs.at(mark);
      const { properties } = format;
      const runs = this.runs(from, mark + 1, fields);
      if (isOn(properties, PROPERTY.endsRow)) flow.endRow(cellShapes(properties), isOn(properties, PROPERTY.headerRow));
      else {
        flow.add(this.paragraph(format, runs), text[mark] === CELL_END || isOn(properties, PROPERTY.inTable));
        if (text[mark] === CELL_END) flow.endCell();
      }
      from = mark + 1;
    }
    return flow.finish();
  }

  private paragraph(format: Format, runs: TextRun[]): Element[] {
    if (runs.length === 0) return [];
    const style = this.styles[format.style];
    const operand = (code: number): Buffer | undefined => format.properties.get(code) ?? style?.properties.get(code);
    const list = this.lists[(operand(PROPERTY.list)?.readInt16LE(0) ?? 0) - 1];
    const role = style?.role ?? outlineRole(format.properties.get(PROPERTY.outlineLevel)?.[0]);
    return paragraphElement(role, list?.counter.next(list.levels, operand(PROPERTY.listDepth)?.[0] ?? 0), runs);
  }

  private runs(start: number, end: number, fields: Fields): TextRun[] {
    const runs: TextRun[] = [];
    for (let from = start; from < end; ) {
      const { properties, end: formatEnd } = this.characters.at(from);
      const to = Math.min(end, formatEnd);
      const isShown = !isOn(properties, PROPERTY.deleted) && !isOn(properties, PROPERTY.hidden);
      const [bold, italic] = [isOn(properties, PROPERTY.bold), isOn(properties, PROPERTY.italic)];

      for (const { 0: token, index } of this.file.text.slice(from, to).matchAll(TOKENS)) {
        if (token < " " && token in FIELD_STEPS) fields[FIELD_STEPS[token]]();
        else if (token === DATA_MARK && isShown && fields.isChoice) runs.push({ text: this.choiceText(properties) });
        else if (fields.isInInstruction) fields.addInstruction(token);
        else if (isShown)
          runs.push({ text: this.shownText(token, from + index, properties), bold, italic, href: fields.href });
      }
      from = to;
    }
    return runs;
  }

  private choiceText(properties: Properties): string {
    const offset = properties.get(PROPERTY.dataOffset)?.readUInt32LE(0);
    return offset !== undefined && isOn(properties, PROPERTY.isFieldData) ? formFieldText(this.file.data, offset) : "";
  }

  private shownText(token: string, position: number, properties: Properties): string {
    if (token < " ") return (token === NOTE_MARK ? this.noteMarks.get(position) : CONTROL_TEXT[token]) ?? "";
    const symbol = properties.get(PROPERTY.symbol);
    if (symbol) return symbolCharacter(this.file.fontName(symbol.readUInt16LE(0)), symbol.readUInt16LE(2));
    return properties.get(PROPERTY.position)?.[0] === SUPERSCRIPT ? raise(token) : token;
  }
}
