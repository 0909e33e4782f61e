import type { Edges } from "../common/grid-table.ts";
import type { XmlNode } from "../common/xml-node.ts";
import type { Part } from "../ooxml/part.ts";

const BODY_TYPES = new Set([undefined, "body", "obj"]);

/** A layout or a master. */
interface Template {
  placeholders: XmlNode[];
  bodyStyle: XmlNode | undefined;
  master: Template | undefined;
}

interface Inherited {
  /** The list styles that decide its bullets, nearest first. */
  listStyles: (XmlNode | undefined)[];
  edges: Edges | undefined;
}

export function placeholderOf(shape: XmlNode): XmlNode | undefined {
  return shape.children()[0]?.child("nvPr")?.child("ph");
}

/** Where a shape stands, in the units of its slide or group. */
export function edgesOf(shape: XmlNode | undefined): Edges | undefined {
  const frame = (shape?.child("spPr") ?? shape?.child("grpSpPr") ?? shape)?.child("xfrm");
  const [offset, size] = [frame?.child("off"), frame?.child("ext")];
  if (!offset || !size) return undefined;
  const [left, top] = [offset.number("x") ?? 0, offset.number("y") ?? 0];
  return { top, left, bottom: top + (size.number("cy") ?? 0), right: left + (size.number("cx") ?? 0) };
}

/** What slides inherit from their layouts and masters, each of which is read once. */
export class Layouts {
  private readonly templates = new Map<string, Template>();

  inherited(slide: Part, placeholder: XmlNode): Inherited {
    const layout = this.template(slide, "slideLayout");
    const find = (template: Template | undefined, name: string, value: string | undefined): XmlNode | undefined =>
      template?.placeholders.find((shape) => placeholderOf(shape)?.attr(name) === value);
    const own = find(layout, "idx", placeholder.attr("idx"));
    const isBody = BODY_TYPES.has(placeholder.attr("type"));
    return {
      listStyles: isBody ? [own?.find("lstStyle"), layout?.master?.bodyStyle] : [],
      edges: edgesOf(own) ?? edgesOf(find(layout?.master, "type", "body")),
    };
  }

  private template(user: Part, type: "slideLayout" | "slideMaster"): Template | undefined {
    const [part] = user.related(type);
    if (!part) return undefined;
    let template = this.templates.get(part.path);
    if (!template) {
      const root = part.xml();
      const master = type === "slideLayout" ? this.template(part, "slideMaster") : undefined;
      template = { placeholders: root.findAll("sp").filter(placeholderOf), bodyStyle: root.find("bodyStyle"), master };
      this.templates.set(part.path, template);
    }
    return template;
  }
}
