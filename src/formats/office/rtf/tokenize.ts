import { isAsciiLetter } from "../../../model/scripts.ts";

export interface RtfHandler {
  openGroup(): void;
  /** Returns false once the document's own group has closed. */
  closeGroup(): boolean;
  /** A control word, or a symbol such as `*` or `~`. */
  control(word: string, value: number | undefined): void;
  /** Bytes in the current code page, one for each character. */
  bytes(text: string): void;
  binary(data: string): void;
}

const ZERO = 0x30;
const PLAIN_TEXT = /[^\\{}\r\n]+/y;

/** `source` holds one character for each byte. Gives whether the document was closed. */
export function tokenize(source: string, handler: RtfHandler): boolean {
  for (let at = 0; at < source.length; ) {
    const character = source[at];
    if (character === "\\") at = readControl(source, at + 1, handler);
    else if (character === "{" || character === "}" || character === "\r" || character === "\n") {
      if (character === "{") handler.openGroup();
      else if (character === "}" && !handler.closeGroup()) return true;
      at++;
    } else {
      PLAIN_TEXT.lastIndex = at;
      PLAIN_TEXT.test(source);
      handler.bytes(source.slice(at, PLAIN_TEXT.lastIndex));
      at = PLAIN_TEXT.lastIndex;
    }
  }
  return false;
}

function isDigit(code: number): boolean {
  return code >= ZERO && code <= ZERO + 9;
}

/** Gives the position after the control. */
function readControl(source: string, at: number, handler: RtfHandler): number {
  const symbol = source[at] ?? "";
  if (symbol === "'") {
    handler.bytes(String.fromCharCode(Number.parseInt(source.slice(at + 1, at + 3), 16)));
    return at + 3;
  }
  let end = at;
  while (isAsciiLetter(source.charCodeAt(end))) end++;
  if (end === at) {
    if ("\\{}".includes(symbol)) handler.bytes(symbol);
    else handler.control(symbol === "\r" || symbol === "\n" ? "par" : symbol, undefined);
    return at + 1;
  }
  const word = source.slice(at, end);
  const sign = source[end] === "-" && isDigit(source.charCodeAt(end + 1)) ? -1 : 1;
  let value: number | undefined;
  for (end += sign < 0 ? 1 : 0; isDigit(source.charCodeAt(end)); end++) {
    value = (value ?? 0) * 10 + sign * (source.charCodeAt(end) - ZERO);
  }
  if (source[end] === " ") end++;
  const dataEnd = word === "bin" ? end + Math.max(0, value ?? 0) : end;
  if (word === "bin") handler.binary(source.slice(end, dataEnd));
  else handler.control(word, value);
  return dataEnd;
}
