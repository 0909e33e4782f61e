import { posix } from "node:path";
import type { ReaderInput } from "../../../model/reader.ts";
import { Package } from "../common/package.ts";
import type { TakeNode } from "../common/parse-xml.ts";
import type { XmlNode } from "../common/xml-node.ts";

interface Relationship {
  /** The last segment of the type's URL, which the strict and transitional formats share. */
  type: string;
  target: string;
  isExternal: boolean;
}

/** A part of an Office Open XML package, and the way to the parts that it refers to. */
export class Part {
  readonly pack: Package;
  readonly path: string;
  private loaded: Map<string, Relationship> | undefined;

  constructor(pack: Package, path: string) {
    this.pack = pack;
    this.path = path;
  }

  /** The document, workbook or presentation. */
  static async openMain({ bytes, settings }: ReaderInput): Promise<Part> {
    const [main] = new Part(await Package.open(bytes, settings.limits), "").related("officeDocument");
    if (!main) throw new Error("its main part is missing");
    return main;
  }

  xml(take?: TakeNode): XmlNode {
    return this.pack.xml(this.path, take);
  }

  /** The parts of one type that exist. */
  related(type: string): Part[] {
    return [...this.relationships].flatMap(([id, found]) => (found.type === type && this.optional(id)) || []);
  }

  optional(id: string | undefined): Part | undefined {
    const found = this.relationships.get(id ?? "");
    if (!found || found.isExternal) return undefined;
    const path = this.pack.resolve(this.path, found.target);
    return this.pack.has(path) ? new Part(this.pack, path) : undefined;
  }

  /** For content that the document would be incomplete without. `what` names it: "slide 3". */
  required(id: string | undefined, what: string): Part {
    const part = this.optional(id);
    if (!part) throw new Error(`the part for ${what} is missing`);
    return part;
  }

  link(id: string | undefined): string | undefined {
    const found = id ? this.relationships.get(id) : undefined;
    return found?.isExternal ? found.target : undefined;
  }

  private get relationships(): Map<string, Relationship> {
    const { dir, base } = posix.parse(this.path);
    this.loaded ??= new Map(
      this.pack
        .optionalXml(posix.join(dir, "_rels", `${base}.rels`))
        ?.children()
        .map((node) => [
          node.attr("Id") ?? "",
          {
            type: posix.basename(node.attr("Type") ?? ""),
            target: node.attr("Target") ?? "",
            isExternal: node.attr("TargetMode") === "External",
          },
        ]),
    );
    return this.loaded;
  }
}
