import { textRun } from "../../../model/inlines.ts";
import type { Block, Comment } from "../../../model/tree.ts";
import { Asides } from "../common/asides.ts";
import { Anchors, commentOf, threadComments } from "../common/comments.ts";
import { type Assets, describedShape } from "../common/figures.ts";
import { checkbox } from "../common/form-choice.ts";
import { ListCounter, type ListLevel, type ListPosition } from "../common/list-counter.ts";
import type { Package } from "../common/package.ts";
import { type ParagraphContent, paragraphPieces, type Role } from "../common/paragraph-role.ts";
import { joinPieces, type Piece } from "../common/pieces.ts";
import { symbolText } from "../common/symbol-font.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { readFrame } from "./frames.ts";
import type { Source } from "./source.ts";
import { type Style, Styles } from "./styles.ts";
import { readTable } from "./tables.ts";

const MAX_SPACES = 256;
/** Deleted text, names of shapes, index templates and other content that a page does not show. */
const NOT_SHOWN = /^(?:tracked-changes|title|binary-data|number|ruby-text|forms|notes|script)$|-source$/;

interface List {
  levels: ListLevel[];
  counter: ListCounter;
  depth: number;
}

/** Reads the paragraphs, lists, tables and frames that all three kinds of OpenDocument file share. */
export class Content implements Source {
  readonly pack: Package;
  readonly assets: Assets;
  readonly styles = new Styles();
  readonly asides = new Asides();
  private readonly anchors = new Anchors();
  private readonly annotations: XmlNode[] = [];
  private readonly headings = new ListCounter();
  /** By list id and by style, for lists that continue an earlier one. */
  private readonly counters = new Map<string | undefined, ListCounter>();

  constructor(pack: Package, assets: Assets) {
    this.pack = pack;
    this.assets = assets;
  }

  read(node: XmlNode, list?: List): Piece[] {
    if (NOT_SHOWN.test(node.name)) return [];
    switch (node.name) {
      case "p":
      case "h":
        return this.paragraph(node, undefined);
      case "list":
        return this.list(node, list);
      case "table":
        return readTable(node, this);
      case "desc":
        return describedShape(node.text());
      case "frame":
        return readFrame(node, this);
      case "annotation":
        this.annotations.push(node);
        if (node.attr("name")) this.anchors.start(node.attr("name"));
        return [];
      default:
        return node.children().flatMap((child) => this.read(child));
    }
  }

  readChildren(parent: XmlNode): Block[] {
    return joinPieces(parent.children().flatMap((node) => this.read(node)));
  }

  /** Those that were met since the last call. `quote` is for those that mark no words of their own. */
  takeComments(quote?: string): Comment[] {
    if (this.annotations.length === 0) return [];
    return threadComments(
      this.annotations.splice(0).map((node) => {
        const id = node.attr("name");
        const [author, date] = [node.child("creator")?.text(), node.child("date")?.text()];
        const comment = commentOf(this.readChildren(node), { author, date, quote: this.anchors.quote(id) ?? quote });
        return { comment, id, parentId: node.attr("parent-name") };
      }),
    );
  }

  private list(node: XmlNode, outer: List | undefined): Piece[] {
    const levels = this.styles.list(node.attr("style-name")) ?? outer?.levels ?? [];
    const list = { levels, counter: outer?.counter ?? this.counterFor(node), depth: outer ? outer.depth + 1 : 0 };
    return node.children().flatMap((item) => {
      const start = item.number("start-value");
      if (start !== undefined) list.counter.restart(list.depth, start);
      return item.children().flatMap((child, index) => {
        const hasMarker = index === 0 && item.name === "list-item" && (child.name === "p" || child.name === "h");
        return hasMarker ? this.paragraph(child, list.counter.next(levels, list.depth)) : this.read(child, list);
      });
    });
  }

  private counterFor(list: XmlNode): ListCounter {
    const style = list.attr("style-name");
    const continued = list.attr("continue-list") ?? (list.flag("continue-numbering") ? style : undefined);
    const counter = (continued && this.counters.get(continued)) || new ListCounter();
    this.counters.set(style, counter).set(list.attr(":id"), counter);
    return counter;
  }

  private paragraph(node: XmlNode, position: ListPosition | undefined): Piece[] {
    const style = this.styles.get(node.attr("style-name"));
    if (style.isHidden) return [];
    const level = node.name === "h" ? Math.max(1, node.number("outline-level") ?? 1) : 0;
    const role: Role | undefined = level ? { kind: "heading", level } : style.role;
    const isOutlined = level > 0 && !node.flag("is-list-header");
    const number = position ?? (isOutlined ? this.headings.next(this.styles.outline, level - 1) : undefined);
    const paragraph: ParagraphContent = { inlines: [], anchored: [] };
    this.inline(node, style.run, paragraph);
    this.anchors.add("\n");
    return paragraphPieces(role, number, paragraph);
  }

  private inline(parent: XmlNode, style: Style["run"], paragraph: ParagraphContent): void {
    for (const node of parent.content) {
      const text = typeof node === "string" ? node.replace(/[ \t\r\n]{2,}|[\t\r\n]/g, " ") : this.markText(node);
      if (text !== undefined) {
        paragraph.inlines.push(textRun(symbolText(style.font, text), style));
        this.anchors.add(text);
      } else if (typeof node !== "string") this.inlineElement(node, style, paragraph);
    }
  }

  private inlineElement(node: XmlNode, style: Style["run"], paragraph: ParagraphContent): void {
    if (node.name === "span") {
      const span = this.styles.get(node.attr("style-name"));
      if (!span.isHidden) this.inline(node, { ...style, ...span.run }, paragraph);
    } else if (node.name === "note") paragraph.inlines.push(this.asides.addNote(this.readChildren(node)));
    else if (node.name === "annotation-end") this.anchors.end(node.attr("name"));
    else if (node.name === "annotation" || node.attr("anchor-type") || node.name === "frame" || node.child("p")) {
      const blocks = joinPieces(this.read(node));
      const [first] = blocks;
      if (blocks.length !== 1 || first.kind !== "formula") paragraph.anchored.push(blocks);
      else paragraph.inlines.push({ kind: "formula", latex: first.latex, text: first.text });
    } else {
      const url = node.name === "a" ? node.attr("href") : undefined;
      this.inline(node, url && !url.startsWith("#") ? { ...style, url } : style, paragraph);
    }
  }

  /** Undefined for an element that is not a single mark. */
  private markText(node: XmlNode): string | undefined {
    switch (node.name) {
      case "s":
        return " ".repeat(Math.max(0, Math.min(node.number("c") ?? 1, MAX_SPACES)));
      case "tab":
        return "\t";
      case "line-break":
        return "\n";
      case "fieldmark":
        return fieldmarkText(node);
      case "number":
      case "ruby-text":
      case "script":
        return "";
      default:
        return undefined;
    }
  }
}

/** A checkbox or drop-down of a form that came from Word. */
function fieldmarkText(mark: XmlNode): string {
  const values = (name: string): string[] =>
    mark.children("param").flatMap((param) => (param.attr("name") === name ? (param.attr("value") ?? "") : []));
  if (mark.attr("type")?.endsWith("FORMCHECKBOX")) return checkbox(values("Checkbox_Checked").includes("true"));
  return values("Dropdown_ListEntry")[Number(values("Dropdown_Selected")[0] ?? 0)] ?? "";
}
