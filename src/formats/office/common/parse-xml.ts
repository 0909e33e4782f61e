import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { decodeXML } from "entities/decode";
import { asBuffer } from "../../../model/bytes.ts";
import { enforceLimit, type Limits } from "../../../model/limits.ts";
import { XmlNode } from "./xml-node.ts";

/** Sees each element as it closes. Returning true keeps it out of the tree, so a long part is never held whole. */
export type TakeNode = (node: XmlNode, parent: XmlNode, ancestors: readonly XmlNode[]) => boolean;

const [SPACE, BANG, QUOTE, APOSTROPHE, SLASH, COLON, OPEN, EQUALS, CLOSE, QUESTION] = Array.from(` !"'/:<=>?`, (sign) =>
  sign.charCodeAt(0),
);
const CDATA = "<![CDATA[";
/** A long part is decoded piece by piece, since its text would take twice the memory of its bytes. */
const PIECE_BYTES = 256 * 1024;

/** Gives the root element. Document types are ignored, so no entity is ever expanded or fetched. */
export function parseXml(bytes: Uint8Array, limits: Limits, take?: TakeNode): XmlNode {
  const parser = new Parser(limits, take);
  const file = asBuffer(bytes);
  // A tag may start anywhere in a comment or in character data, where it is no place to cut.
  const canCut = file.length > PIECE_BYTES && !file.includes("<!") && !file.includes(0);
  for (let start = 0; start < file.length; ) {
    const cut = canCut ? file.indexOf("><", start + PIECE_BYTES) : -1;
    const end = cut < 0 ? file.length : cut + 1;
    parser.parse(legacyHookDecode(file.subarray(start, end), "utf-8"));
    start = end;
  }
  return parser.root();
}

function decode(text: string): string {
  return text.includes("&") ? decodeXML(text) : text;
}

function notWellFormed(): Error {
  return new Error("its XML is cut short or not well formed");
}

/** Most of the time to read an Office file goes here. It is not left to a general tokenizer, which is slower. */
class Parser {
  private readonly limits: Limits;
  private readonly take: TakeNode | undefined;
  private readonly ancestors: XmlNode[] = [];
  private readonly heldAtOpen: number[] = [];
  private node = new XmlNode("");
  private held = 0;
  private source = "";
  private at = 0;

  constructor(limits: Limits, take: TakeNode | undefined) {
    this.limits = limits;
    this.take = take;
  }

  parse(source: string): void {
    this.source = source;
    this.at = 0;
    while (this.at < source.length) {
      if (source.charCodeAt(this.at) !== OPEN) {
        const end = source.indexOf("<", this.at);
        if (end < 0) break;
        this.node.append(decode(source.slice(this.at, end)));
        this.at = end;
      }
      const kind = source.charCodeAt(this.at + 1);
      if (kind === BANG || kind === QUESTION) this.readOther();
      else if (kind !== SLASH) this.openElement();
      else {
        this.skipPast(">");
        this.closeElement();
      }
    }
  }

  root(): XmlNode {
    const [root] = this.node.children();
    if (!root || this.ancestors.length > 0) throw notWellFormed();
    return root;
  }

  private openElement(): void {
    const { source, limits } = this;
    const depth = this.ancestors.push(this.node);
    this.heldAtOpen.push(++this.held);
    if (depth > limits.maxMarkupDepth || this.held > limits.maxXmlElements) {
      enforceLimit(limits, "maxMarkupDepth", depth, "The nesting of XML elements");
      enforceLimit(limits, "maxXmlElements", this.held, "The number of XML elements");
    }
    this.at++;
    this.node = new XmlNode(this.localName());
    for (let code = this.peek(); code !== CLOSE; code = this.peek()) {
      if (code <= SPACE || code === SLASH) this.at++;
      else this.readAttribute();
    }
    if (source.charCodeAt(this.at++ - 1) === SLASH) this.closeElement();
  }

  private readAttribute(): void {
    const start = this.at;
    const name = this.localName();
    const isPrefixed = this.at - start > name.length;
    let quote = this.peek();
    for (; quote <= SPACE || quote === EQUALS; quote = this.peek()) this.at++;
    if (quote !== QUOTE && quote !== APOSTROPHE) return;
    const valueStart = ++this.at;
    this.skipPast(quote === QUOTE ? '"' : "'");
    this.node.addAttribute(
      isPrefixed && name === "id" ? ":id" : name,
      decode(this.source.slice(valueStart, this.at - 1)),
    );
  }

  private closeElement(): void {
    const parent = this.ancestors.pop();
    if (!parent) throw new Error("its XML closes an element that is not open");
    // What was made of a taken element still counts as one.
    const heldIfTaken = this.heldAtOpen.pop() ?? 0;
    if (this.take?.(this.node, parent, this.ancestors)) this.held = heldIfTaken;
    else parent.append(this.node);
    this.node = parent;
  }

  /** Character data, a comment, a declaration or an instruction. */
  private readOther(): void {
    const { source, at } = this;
    if (source.startsWith(CDATA, at)) {
      this.skipPast("]]>");
      this.node.append(source.slice(at + CDATA.length, this.at - "]]>".length));
    } else this.skipPast(source.startsWith("<!--", at) ? "-->" : ">");
  }

  private localName(): string {
    const { source } = this;
    let { at } = this;
    let start = at;
    for (let code = source.charCodeAt(at); code > SPACE; code = source.charCodeAt(++at)) {
      if (code > CLOSE) continue;
      if (code === CLOSE || code === SLASH || code === EQUALS) break;
      if (code === COLON) start = at + 1;
    }
    this.at = at;
    return source.slice(start, at);
  }

  private peek(): number {
    if (this.at >= this.source.length) throw notWellFormed();
    return this.source.charCodeAt(this.at);
  }

  private skipPast(mark: string): void {
    const end = this.source.indexOf(mark, this.at);
    if (end < 0) throw notWellFormed();
    this.at = end + mark.length;
  }
}
