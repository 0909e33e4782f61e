import { randomBytes } from "node:crypto";
import { PDFName, PDFStreamWriter, PDFWriter } from "pdf-lib";
import { Dict, type XRef } from "../../pdfjs/core.ts";
import { asArray } from "../../values.ts";
import { newDict } from "../objects.ts";
import { type CopyOptions, ObjectCopier } from "./object-copier.ts";

const FILE_ID_BYTES = 16;
/** pdf-lib would otherwise wait for a timer after every few objects. */
const OBJECTS_PER_TICK = Infinity;

interface WriteOptions extends CopyOptions {
  version: number;
  /** Into object streams, where the file is not encrypted. */
  packsObjects: boolean;
}

/** Writes a whole file. Only what `catalog` and `info` lead to is in it. */
export async function writePdf(catalog: Dict, info: Dict | undefined, options: WriteOptions): Promise<Uint8Array> {
  const copier = new ObjectCopier(options);
  const { context } = copier;
  const { lockedLike } = options;
  context.trailerInfo = {
    Root: copier.add(catalog),
    Info: info && copier.add(info),
    Encrypt: lockedLike?.encrypt && context.register(copier.inClear(flatten(lockedLike.encrypt.dict))),
    ID: copier.inClear(newDict({ ID: nextFileId(lockedLike ?? catalog.xref) })).get(PDFName.of("ID")),
  };
  // pdf-lib cannot encrypt the object streams that it packs.
  const writer = options.packsObjects && !lockedLike ? PDFStreamWriter : PDFWriter;
  const bytes = await writer.forContext(context, OBJECTS_PER_TICK).serializeToBuffer();
  // pdf-lib writes 1.7, whatever it is told.
  bytes.set(Buffer.from(`%PDF-${options.version.toFixed(1)}`));
  return bytes;
}

/** The first half is permanent, and goes into the encryption key; the second marks the version. */
export function nextFileId(xref: XRef | null): unknown[] {
  const version = randomBytes(FILE_ID_BYTES).toString("latin1");
  return [asArray(xref?.trailer.get("ID"))[0] ?? (xref?.encrypt ? "" : version), version];
}

/** Brings the dictionaries that it refers to inline. */
function flatten(dict: Dict): Dict {
  return newDict(
    Object.fromEntries([...dict].map(([key, value]) => [key, value instanceof Dict ? flatten(value) : value])),
  );
}
