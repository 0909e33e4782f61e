import { endsName, latin1 } from "../../lexer.ts";
import { Name, prototypes } from "../core.ts";
import { replaceMethod } from "./replace-method.ts";

const SLOTS = 4096;
const NUMBER_SIGN = 0x23;

/** The name last seen with each hash. */
const recent: Name[] = [];

/** pdf.js builds each name that it reads from an array of characters, though a file uses few names, over and over. */
export function reuseNames(): void {
  recent.length = SLOTS;
  recent.fill(Name.get(""));
  const getName = replaceMethod(prototypes.lexer, "getName", function getRecentName(): Name {
    const { stream } = this;
    const { bytes, pos: start, end } = stream;
    if (!bytes) return getName.call(this);
    let hash = 0;
    let position = start;
    for (; position < end && !endsName(bytes[position]); position++) {
      if (bytes[position] === NUMBER_SIGN) return getName.call(this);
      hash = (hash * 31 + bytes[position]) & (SLOTS - 1);
    }
    stream.pos = position;
    this.nextChar();
    if (!spells(recent[hash].name, bytes, start, position))
      recent[hash] = new Name(interned(latin1(bytes, start, position)));
    return recent[hash];
  });
}

function spells(name: string, bytes: Uint8Array, start: number, end: number): boolean {
  if (name.length !== end - start) return false;
  for (let index = start; index < end; index++) if (name.charCodeAt(index - start) !== bytes[index]) return false;
  return true;
}

/** V8 interns property keys, and compares interned strings by address when a dictionary is searched. */
function interned(text: string): string {
  const holder = Object.create(null);
  holder[text] = true;
  return Object.keys(holder)[0];
}
