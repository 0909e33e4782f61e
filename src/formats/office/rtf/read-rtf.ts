import { asBuffer } from "../../../model/bytes.ts";
import type { Limits } from "../../../model/limits.ts";
import type { Metadata } from "../../../model/metadata.ts";
import type { Block } from "../../../model/tree.ts";
import { collectMetadata } from "../../collect-metadata.ts";
import type { Assets } from "../common/figures.ts";
import { Interpreter } from "./interpreter.ts";
import { tokenize } from "./tokenize.ts";

const RTF_START = /^(?:\xef\xbb\xbf)?\s*\{\\[a-z]/;

/** Without `assets`, its pictures cannot be drawn. */
export function readRtf(bytes: Uint8Array, limits: Limits, assets?: Assets): { tree: Block[]; metadata: Metadata } {
  const file = asBuffer(bytes).toString("latin1");
  if (!RTF_START.test(file)) throw new Error("it does not start as RTF does");
  // Converters write fragments, which lack the document's own group.
  const start = file.indexOf("{\\rtf");
  const source = start < 0 ? `{${file}}` : file.slice(start);
  const interpreter = new Interpreter(limits, assets);
  if (!tokenize(source, interpreter)) throw new Error("it is cut short");
  return {
    tree: interpreter.finish(),
    metadata: collectMetadata(interpreter.properties, {
      title: ["title"],
      subject: ["subject"],
      author: ["author"],
      keywords: ["keywords"],
      createdAt: ["creatim"],
      modifiedAt: ["revtim"],
    }),
  };
}
