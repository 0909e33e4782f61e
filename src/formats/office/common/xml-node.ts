const NONE: never[] = [];

/** An XML element. Names have no namespace prefix, because files choose their own prefixes. */
export class XmlNode {
  readonly name: string;
  /** Names and values in turn. Most elements have none, and share one empty list. */
  attributes: string[] = NONE;
  content: (XmlNode | string)[] = NONE;

  constructor(name: string) {
    this.name = name;
  }

  addAttribute(name: string, value: string): void {
    if (this.attributes === NONE) this.attributes = [name, value];
    else this.attributes.push(name, value);
  }

  append(item: XmlNode | string): void {
    if (this.content === NONE) this.content = [item];
    else this.content.push(item);
  }

  /** A prefixed `id`, such as `r:id`, is named ":id", since it can stand beside a plain one. */
  attr(name: string): string | undefined {
    for (let at = 0; at < this.attributes.length; at += 2) {
      if (this.attributes[at] === name) return this.attributes[at + 1];
    }
    return undefined;
  }

  number(attribute: string): number | undefined {
    const value = Number.parseInt(this.attr(attribute) ?? "", 10);
    return Number.isNaN(value) ? undefined : value;
  }

  /** An XML Schema boolean. */
  flag(attribute: string): boolean {
    const value = this.attr(attribute);
    return value === "1" || value === "true";
  }

  child(name: string): XmlNode | undefined {
    for (const item of this.content) if (typeof item !== "string" && item.name === name) return item;
    return undefined;
  }

  children(name?: string): XmlNode[] {
    return this.content.filter((item): item is XmlNode => typeof item !== "string" && (!name || item.name === name));
  }

  /** The outermost descendants with this name, in document order. */
  findAll(name: string, found: XmlNode[] = []): XmlNode[] {
    for (const item of this.content) {
      if (typeof item === "string") continue;
      if (item.name === name) found.push(item);
      else item.findAll(name, found);
    }
    return found;
  }

  find(name: string): XmlNode | undefined {
    return this.findAll(name)[0];
  }

  text(): string {
    let text = "";
    for (const item of this.content) text += typeof item === "string" ? item : item.text();
    return text;
  }
}
