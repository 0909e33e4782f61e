import type { Element, TextRun } from "../../../model/element.ts";
import type { Limits } from "../../../model/limits.ts";
import { type CellShape, Flow } from "../common/flow.ts";
import { paragraphElement } from "../common/paragraph-role.ts";
import { BULLET, type Role } from "../common/text-element.ts";

/** The paragraphs and tables of the body, or of one note, header or text box. */
export class Story {
  runs: TextRun[] = [];
  /** The list marker as the writing program displayed it. */
  marker = "";
  /** Text boxes, which follow the paragraph that they are anchored in. */
  anchored: Element[][] = [];
  private readonly flow: Flow;
  private shapes: CellShape[] = [];
  private nextShape: Omit<CellShape, "right"> = { left: 0 };
  private isHeaderRow = false;

  constructor(limits: Limits) {
    this.flow = new Flow(limits);
  }

  endParagraph(role: Role | undefined, listDepth: number, isInTable: boolean): void {
    const shown = this.marker.trim();
    // Bullets are letters and private characters in picture fonts, so only what counts is kept.
    const marker = /\d|\p{L}[.)]|^[IVX]+$/u.test(shown) ? shown : shown && BULLET;
    this.flow.add(
      paragraphElement(role, { level: listDepth + 1, marker }, this.runs).concat(this.anchored.flat()),
      isInTable,
    );
    this.runs = [];
    this.anchored = [];
    this.marker = "";
  }

  /** Applies a control word if it describes a table's row. */
  describeRow(word: string, value: number): void {
    switch (word) {
      case "trowd":
        this.shapes = [];
        this.nextShape = { left: 0 };
        this.isHeaderRow = false;
        break;
      case "trhdr":
        this.isHeaderRow = true;
        break;
      case "clvmrg":
        this.nextShape.continues = "above";
        break;
      case "clmrg":
        this.nextShape.continues = "left";
        break;
      case "cellx":
        this.shapes.push({ ...this.nextShape, right: value });
        this.nextShape = { left: value };
        break;
      case "cell":
        this.flow.endCell();
        break;
      case "row":
        this.flow.endRow(this.shapes, this.isHeaderRow);
    }
  }

  finish(): Element[] {
    return this.flow.finish();
  }
}
