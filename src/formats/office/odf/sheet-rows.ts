import type { Block, Comment, Group } from "../../../model/tree.ts";
import type { CellContent } from "../common/grid-table.ts";
import { joinPieces } from "../common/pieces.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { cellValue } from "../sheets/cell-value.ts";
import { type CellFont, Sheet } from "../sheets/sheet.ts";
import type { Content } from "./content.ts";
import { type CellTaker, readCell, readRow } from "./tables.ts";

interface StyledContent extends CellContent {
  font: CellFont;
}

/** Takes a spreadsheet's rows as they are parsed. */
export class SheetRows {
  private readonly content: Content;
  private readonly sheet: Sheet;
  private readonly taker: CellTaker<StyledContent>;
  private readonly drawings: Block[] = [];
  private readonly comments: Comment[] = [];
  private top = 0;

  constructor(content: Content) {
    this.content = content;
    this.sheet = new Sheet(content.pack.limits);
    this.taker = {
      limits: content.pack.limits,
      maxEmpty: 0,
      read: (cell) => this.read(cell),
      take: ({ value, blocks, font }, edges) => {
        if (blocks) this.sheet.addBlocks(edges.top, edges.left, blocks);
        else this.sheet.add(edges.top, edges.left, value, font);
        if (edges.bottom - edges.top > 1 || edges.right - edges.left > 1) this.sheet.merge(edges);
      },
    };
  }

  add(row: XmlNode): void {
    this.top = readRow(row, this.top, this.taker);
  }

  /** `table` is what remains of the sheet without its rows. */
  finish(table: XmlNode): Group[] {
    return this.sheet.group(
      table.attr("name") ?? "",
      this.content.readChildren(table).concat(this.drawings, this.comments),
    );
  }

  /** A cell also holds its comment, and the shapes that are anchored to it. */
  private read(cell: XmlNode): StyledContent {
    const font = this.content.styles.get(cell.attr("style-name")).run;
    const plain = plainText(cell);
    if (plain !== undefined) return { value: cellValue(plain), blocks: null, font };
    const read = (isText: boolean): Block[] =>
      joinPieces(cell.children().flatMap((node) => ((node.name === "p") === isText ? this.content.read(node) : [])));
    const { value, blocks } = readCell(cell, read(true));
    this.drawings.push(...read(false));
    this.comments.push(...this.content.takeComments(value));
    return { value, blocks, font };
  }
}

/** Nearly every cell is one paragraph of bare text. */
function plainText({ content }: XmlNode): string | undefined {
  const [only] = content;
  if (content.length !== 1 || typeof only === "string" || only.name !== "p" || only.content.length !== 1)
    return undefined;
  const [text] = only.content;
  return typeof text === "string" && !text.includes("\n") ? text : undefined;
}
