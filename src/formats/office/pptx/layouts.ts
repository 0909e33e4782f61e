import type { XmlNode } from "../common/xml-node.ts";
import type { Part } from "../ooxml/part.ts";

const BODY_TYPES = new Set([undefined, "body", "obj"]);

interface Layout {
  /** By placeholder index. */
  listStyles: Map<string | undefined, XmlNode | undefined>;
  bodyStyle: XmlNode | undefined;
}

export function placeholderOf(shape: XmlNode): XmlNode | undefined {
  return shape.child("nvSpPr")?.child("nvPr")?.child("ph");
}

/** What slides inherit from their layouts and masters, each of which is read once. */
export class Layouts {
  private readonly layouts = new Map<string, Layout>();
  private readonly bodyStyles = new Map<string, XmlNode | undefined>();

  /** The list styles that decide a placeholder's bullets, nearest first. */
  listStyles(slide: Part, placeholder: XmlNode): (XmlNode | undefined)[] {
    const [part] = slide.related("slideLayout");
    if (!part || !BODY_TYPES.has(placeholder.attr("type"))) return [];
    const layout = this.layouts.get(part.path) ?? this.readLayout(part);
    return [layout.listStyles.get(placeholder.attr("idx")), layout.bodyStyle];
  }

  private readLayout(part: Part): Layout {
    const [master] = part.related("slideMaster");
    if (master && !this.bodyStyles.has(master.path)) this.bodyStyles.set(master.path, master.xml().find("bodyStyle"));
    const shapes = part.xml().findAll("sp");
    const layout = {
      listStyles: new Map(shapes.map((shape) => [placeholderOf(shape)?.attr("idx"), shape.find("lstStyle")])),
      bodyStyle: this.bodyStyles.get(master?.path),
    };
    this.layouts.set(part.path, layout);
    return layout;
  }
}
