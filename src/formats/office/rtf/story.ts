import { withoutControls } from "../../../model/inlines.ts";
import type { Limits } from "../../../model/limits.ts";
import type { Block } from "../../../model/tree.ts";
import { type CellShape, Flow } from "../common/flow.ts";
import { BULLET } from "../common/list-counter.ts";
import { type ParagraphContent, paragraphPieces, type Role } from "../common/paragraph-role.ts";

/** Bullets are letters and private characters in picture fonts, so only what counts or ticks is kept. */
const TELLING_MARKER = /[\p{N}\p{Lo}☐☑☒]|\p{L}[\p{L}.)]|^[IVX]$/u;

const ROW_WORDS = new Set("nesttableprops trowd trhdr clvmrg clmrg cellx cell nestcell row nestrow".split(" "));

interface RowFormat {
  shapes: CellShape[];
  next: Omit<CellShape, "right">;
  isHeader: boolean;
}

function blankRow(): RowFormat {
  return { shapes: [], next: { left: 0 }, isHeader: false };
}

/** The paragraphs and tables of the body, or of one note, header or text box. */
export class Story {
  inlines: ParagraphContent["inlines"] = [];
  /** The list marker as the writing program displayed it. */
  marker = "";
  anchored: Block[][] = [];
  readonly isMargin: boolean;
  private readonly flow: Flow;
  private row = blankRow();
  /** Set aside while the row of a nested table is described. */
  private outerRow: RowFormat | undefined;

  constructor(limits: Limits, isMargin = false) {
    this.flow = new Flow(limits);
    this.isMargin = isMargin;
  }

  endParagraph(role: Role | undefined, listDepth: number, tableDepth: number): void {
    const shown = withoutControls(this.marker).trim();
    const marker = TELLING_MARKER.test(shown) ? shown : shown && BULLET;
    this.flow.add(paragraphPieces(role, { depth: listDepth + 1, marker }, this), tableDepth);
    this.inlines = [];
    this.anchored = [];
    this.marker = "";
  }

  /** Applies a control word if it describes a table's row. */
  describeRow(word: string, value: number, tableDepth: number): void {
    if (!ROW_WORDS.has(word)) return;
    const { row } = this;
    switch (word) {
      case "nesttableprops":
        this.outerRow = row;
        this.row = blankRow();
        break;
      case "trowd":
        this.row = blankRow();
        break;
      case "trhdr":
        row.isHeader = true;
        break;
      case "clvmrg":
        row.next.continues = "above";
        break;
      case "clmrg":
        row.next.continues = "left";
        break;
      case "cellx":
        row.shapes.push({ ...row.next, right: value });
        row.next = { left: value };
        break;
      case "cell":
        this.flow.endCell(1);
        break;
      case "nestcell":
        this.flow.endCell(Math.max(2, tableDepth));
        break;
      case "row":
        this.flow.endRow(1, row.shapes, row.isHeader);
        break;
      case "nestrow":
        this.flow.endRow(Math.max(2, tableDepth), row.shapes, row.isHeader);
        this.row = this.outerRow ?? row;
    }
  }

  finish(): Block[] {
    return this.flow.finish();
  }
}
