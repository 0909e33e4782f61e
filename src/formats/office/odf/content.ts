import type { Element, TextRun } from "../../../model/element.ts";
import { raise } from "../../../model/raise.ts";
import { Asides } from "../common/asides.ts";
import { checkbox } from "../common/form-choice.ts";
import { ListCounter, type ListLevel } from "../common/list-counter.ts";
import type { Package } from "../common/package.ts";
import { type ListPosition, paragraphElement } from "../common/paragraph-role.ts";
import { pictureDescription } from "../common/picture-description.ts";
import { asKind, PARAGRAPH, plainElement, type Role, styledRun } from "../common/text-element.ts";
import type { XmlNode } from "../common/xml-node.ts";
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

interface Paragraph {
  runs: TextRun[];
  /** Frames and shapes, which follow the paragraph that they are anchored in. */
  anchored: Element[][];
}

/** Reads the paragraphs, lists, tables and frames that all three kinds of OpenDocument file share. */
export class Content {
  readonly pack: Package;
  readonly styles = new Styles();
  readonly asides = new Asides();
  private readonly headings = new ListCounter();
  /** By list id and by style, for lists that continue an earlier one. */
  private readonly counters = new Map<string | undefined, ListCounter>();

  constructor(pack: Package) {
    this.pack = pack;
  }

  read(node: XmlNode, list?: List): Element[] {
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
        return pictureDescription(node.text());
      case "object":
        return this.embedded(node);
      case "annotation":
        this.asides.addComment(this.readChildren(node));
        return [];
      default:
        return this.readChildren(node);
    }
  }

  readChildren(parent: XmlNode): Element[] {
    return parent.children().flatMap((node) => this.read(node));
  }

  private list(node: XmlNode, outer: List | undefined): Element[] {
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

  private paragraph(node: XmlNode, position: ListPosition | undefined): Element[] {
    const style = this.styles.get(node.attr("style-name"));
    if (style.isHidden) return [];
    const level = node.name === "h" ? Math.max(1, node.number("outline-level") ?? 1) : 0;
    const role: Role | undefined = level ? { kind: "HEADING", level } : style.role;
    const isOutlined = level > 0 && !node.flag("is-list-header");
    const number = position ?? (isOutlined ? this.headings.next(this.styles.outline, level - 1) : undefined);
    const paragraph: Paragraph = { runs: [], anchored: [] };
    this.inline(node, style.run, paragraph);
    return paragraphElement(role, number, paragraph.runs).concat(paragraph.anchored.flat());
  }

  private inline(parent: XmlNode, style: Style["run"], paragraph: Paragraph): void {
    for (const node of parent.content) {
      const text = typeof node === "string" ? node.replace(/[ \t\r\n]+/g, " ") : this.markText(node);
      if (text !== undefined) paragraph.runs.push(styledRun(style.isRaised ? raise(text) : text, style));
      else if (typeof node !== "string") this.inlineElement(node, style, paragraph);
    }
  }

  private inlineElement(node: XmlNode, style: Style["run"], paragraph: Paragraph): void {
    if (node.name === "span") {
      const span = this.styles.get(node.attr("style-name"));
      if (!span.isHidden) this.inline(node, { ...style, ...span.run }, paragraph);
    } else if (node.name === "annotation" || node.attr("anchor-type") || node.name === "frame" || node.child("p")) {
      paragraph.anchored.push(this.read(node));
    } else {
      const href = node.name === "a" ? node.attr("href") : undefined;
      this.inline(node, href && !href.startsWith("#") ? { ...style, href } : style, paragraph);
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
      case "note":
        return this.asides.addNote(this.readChildren(node));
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

  /** A formula's source text, or a chart's titles and data. */
  private embedded(object: XmlNode): Element[] {
    const path = this.pack.resolve("", `${object.attr("href")}/content.xml`);
    const root = path === "content.xml" ? undefined : this.pack.optionalXml(path);
    if (root?.name === "math") return plainElement(PARAGRAPH, (root.find("annotation") ?? root).text());
    const chart = root?.find("chart");
    if (!chart || chart.find("object")) return [];
    const titles = chart.findAll("title").flatMap((title) => asKind("CAPTION", this.readChildren(title)));
    return titles.concat(chart.findAll("table").flatMap((table) => readTable(table, this)));
  }
}

/** A checkbox or drop-down of a form that came from Word. */
function fieldmarkText(mark: XmlNode): string {
  const values = (name: string): string[] =>
    mark.children("param").flatMap((param) => (param.attr("name") === name ? (param.attr("value") ?? "") : []));
  if (mark.attr("type")?.endsWith("FORMCHECKBOX")) return checkbox(values("Checkbox_Checked").includes("true"));
  return values("Dropdown_ListEntry")[Number(values("Dropdown_Selected")[0] ?? 0)] ?? "";
}
