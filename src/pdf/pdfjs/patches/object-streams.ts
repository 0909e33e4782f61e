import { Lexer } from "../../lexer.ts";
import { asNumber, asStream, bytesOf } from "../../values.ts";
import { CoreLexer, Parser, prototypes, Ref, Stream, type XRef } from "../core.ts";
import { replaceMethod } from "./replace-method.ts";

interface ObjectStream {
  bytes: Uint8Array;
  /** Where each object starts and ends, by its number. */
  extents: Map<number, [start: number, end: number]>;
}

const unpacked = new WeakMap<XRef, Map<number, ObjectStream>>();
const lexer = new Lexer();

/** Asked for one object of an object stream, pdf.js parses all its hundreds, of which text needs few. */
export function parsePackedObjectsOnDemand(): void {
  replaceMethod(prototypes.xref, "fetchCompressed", function fetchPacked(ref, entry): unknown {
    const { bytes, extents } = objectStream(this, entry.offset);
    const extent = extents.get(ref.num);
    if (!extent) throw new Error(`object ${ref.num} is not where the cross-references say.`);
    const source = new Stream(bytes.subarray(...extent));
    const object = new Parser({ lexer: new CoreLexer(source), xref: this }).getObj();
    this._cacheMap.set(ref.num, object);
    return object;
  });
}

function objectStream(xref: XRef, number: number): ObjectStream {
  const streams = unpacked.get(xref) ?? new Map<number, ObjectStream>();
  let stream = streams.get(number);
  if (!stream) {
    stream = unpack(xref, number);
    unpacked.set(xref, streams.set(number, stream));
  }
  return stream;
}

/** The stream starts with a number and an offset for each object. */
function unpack(xref: XRef, number: number): ObjectStream {
  const stream = asStream(xref.fetch(Ref.get(number, 0)));
  const first = asNumber(stream?.dict.get("First"));
  if (!stream || first === undefined) throw new Error(`object ${number} is not an object stream.`);
  const bytes = bytesOf(stream);
  lexer.seek(bytes.subarray(0, first), 0);
  lexer.readOperator();
  const { numbers, count } = lexer;
  const extents: ObjectStream["extents"] = new Map();
  for (let index = 0; index + 1 < count; index += 2) {
    extents.set(numbers[index], [
      first + numbers[index + 1],
      index + 3 < count ? first + numbers[index + 3] : bytes.length,
    ]);
  }
  lexer.release();
  return { bytes, extents };
}
