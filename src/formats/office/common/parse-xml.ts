import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { decodeXML } from "entities/decode";
import { Tokenizer, type TokenizerCallbacks } from "htmlparser2";
import { enforceLimit, type Limits } from "../../../model/limits.ts";
import { XmlNode } from "./xml-node.ts";

/** Sees each element as it closes. Returning true keeps it out of the tree, so a long part is never held whole. */
export type TakeNode = (node: XmlNode, parent: XmlNode, ancestors: readonly XmlNode[]) => boolean;

const COLON = 0x3a;

/** Gives the root element. Document types are ignored, so no entity is ever expanded or fetched. */
export function parseXml(bytes: Uint8Array, limits: Limits, take?: TakeNode): XmlNode {
  const source = legacyHookDecode(bytes, "utf-8");
  const builder = new TreeBuilder(source, limits, take);
  const tokenizer = new Tokenizer({ xmlMode: true, decodeEntities: false }, builder);
  tokenizer.write(source);
  return builder.root();
}

function decode(text: string): string {
  return text.includes("&") ? decodeXML(text) : text;
}

class TreeBuilder implements TokenizerCallbacks {
  private readonly source: string;
  private readonly limits: Limits;
  private readonly take: TakeNode | undefined;
  private readonly ancestors: XmlNode[] = [];
  private readonly heldAtOpen: number[] = [];
  private node = new XmlNode("");
  private held = 0;
  private attributeName = "";
  private attributeValue = "";

  constructor(source: string, limits: Limits, take: TakeNode | undefined) {
    this.source = source;
    this.limits = limits;
    this.take = take;
  }

  root(): XmlNode {
    const [root] = this.node.children();
    if (!root || this.ancestors.length > 0) throw new Error("its XML is cut short or not well formed");
    return root;
  }

  onopentagname(start: number, end: number): void {
    enforceLimit(this.limits, "maxMarkupDepth", this.ancestors.push(this.node), "The nesting of XML elements");
    enforceLimit(this.limits, "maxXmlElements", ++this.held, "The number of XML elements");
    this.heldAtOpen.push(this.held);
    this.node = new XmlNode(this.localName(start, end));
  }

  onattribname(start: number, end: number): void {
    const name = this.localName(start, end);
    this.attributeName = name === "id" && end - start > name.length ? ":id" : name;
    this.attributeValue = "";
  }

  onattribdata(start: number, end: number): void {
    this.attributeValue += this.source.slice(start, end);
  }

  onattribend(): void {
    this.node.addAttribute(this.attributeName, decode(this.attributeValue));
  }

  ontext(start: number, end: number): void {
    this.node.append(decode(this.source.slice(start, end)));
  }

  oncdata(start: number, end: number, endOffset: number): void {
    this.node.append(this.source.slice(start, end - endOffset));
  }

  onclosetag(): void {
    const parent = this.ancestors.pop();
    if (!parent) throw new Error("its XML closes an element that is not open");
    // What was made of a taken element still counts as one.
    const heldIfTaken = this.heldAtOpen.pop() ?? 0;
    if (this.take?.(this.node, parent, this.ancestors)) this.held = heldIfTaken;
    else parent.append(this.node);
    this.node = parent;
  }

  onselfclosingtag(): void {
    this.onclosetag();
  }

  onopentagend(): void {}
  onattribentity(): void {}
  ontextentity(): void {}
  oncomment(): void {}
  ondeclaration(): void {}
  onprocessinginstruction(): void {}
  onend(): void {}

  private localName(start: number, end: number): string {
    let at = end;
    while (at > start && this.source.charCodeAt(at - 1) !== COLON) at--;
    return this.source.slice(at, end);
  }
}
