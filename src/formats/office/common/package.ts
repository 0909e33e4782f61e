import { posix } from "node:path";
import querystring from "node:querystring";
import { enforceLimit, type Limits } from "../../../model/limits.ts";
import { listZip, type ZipMember } from "../../archive/zip-file.ts";
import { locked } from "../../locked.ts";
import { CompoundFile, isCompoundFile } from "../compound-file.ts";
import { parseXml, type TakeNode } from "./parse-xml.ts";
import type { XmlNode } from "./xml-node.ts";

/** A zip of XML parts: Office Open XML, OpenDocument or EPUB. Part names ignore case. */
export class Package {
  readonly limits: Limits;
  readonly parts: Map<string, ZipMember>;

  private constructor(members: ZipMember[], limits: Limits) {
    this.limits = limits;
    this.parts = new Map(members.map((member) => [member.path.toLowerCase(), member]));
  }

  static async open(bytes: Uint8Array, limits: Limits): Promise<Package> {
    if (isCompoundFile(bytes) && new CompoundFile(bytes).has("EncryptedPackage")) throw locked("The Office file");
    return new Package(await listZip(bytes, limits), limits);
  }

  has(path: string): boolean {
    return this.parts.has(path.toLowerCase());
  }

  read(path: string): Buffer {
    const part = this.parts.get(path.toLowerCase());
    if (!part) throw new Error(`its part ${path} is missing`);
    return part.read();
  }

  xml(path: string, take?: TakeNode): XmlNode {
    return parseXml(this.read(path), this.limits, take);
  }

  /** A text document keeps all its paragraphs, so counting them while parsing would refuse it only late. */
  limitBody(path: string): void {
    enforceLimit(
      this.limits,
      "maxBodyBytes",
      this.parts.get(path.toLowerCase())?.size ?? 0,
      "The size of the document's body",
    );
  }

  optionalXml(path: string | undefined): XmlNode | undefined {
    return path && this.has(path) ? this.xml(path) : undefined;
  }

  /** The part that a reference in the part `from` names. Writers differ on whether to percent-encode it. */
  resolve(from: string, reference: string): string {
    const path = posix.resolve("/", posix.dirname(from), reference.replaceAll("\\", "/")).slice(1);
    return this.has(path) ? path : querystring.unescape(path);
  }
}
