import type { XmlNode } from "../common/xml-node.ts";

/** An Office equation on one line: `(a+b)/2`, `x^2`. */
export function mathText(node: XmlNode | undefined): string {
  if (!node) return "";
  const operand = (name: string): string => bracket(mathText(node.child(name)));
  const setting = (name: string): string | undefined => node.child(`${node.name}Pr`)?.child(name)?.attr("val");
  const joined = (separator: string): string => node.children("e").map(mathText).join(separator);
  switch (node.name) {
    case "t":
      return node.text();
    case "del":
      return "";
    case "f":
      return `${operand("num")}/${operand("den")}`;
    case "sub":
    case "lim":
      return script("_", node);
    case "sup":
      return script("^", node);
    case "rad":
      return `${operand("deg")}√${operand("e")}`;
    case "d":
      return `${setting("begChr") ?? "("}${joined(setting("sepChr") ?? "|")}${setting("endChr") ?? ")"}`;
    case "nary":
      return `${setting("chr") ?? "∫"}${mathText(node.child("sub"))}${mathText(node.child("sup"))} ${joined("")}`;
    case "func":
      return `${mathText(node.child("fName"))} ${joined("")}`;
    case "mr":
      return `[${joined(", ")}]`;
    case "eqArr":
      return joined("; ");
    default:
      return contentOf(node);
  }
}

function contentOf(node: XmlNode): string {
  return node.children().map(mathText).join("");
}

function script(sign: string, node: XmlNode): string {
  const text = contentOf(node);
  return text && sign + bracket(text);
}

function bracket(text: string): string {
  return /^[\p{L}\p{N}.]*$/u.test(text) ? text : `(${text})`;
}
