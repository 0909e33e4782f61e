import type { Element } from "../../../model/element.ts";
import type { Limits } from "../../../model/limits.ts";
import type { Metadata } from "../../../model/metadata.ts";
import { asBuffer } from "../../bytes.ts";
import { collectMetadata } from "../../collect-metadata.ts";
import { Interpreter } from "./interpreter.ts";
import { tokenize } from "./tokenize.ts";

export function readRtf(bytes: Uint8Array, limits: Limits): { elements: Element[]; metadata: Metadata } {
  const file = asBuffer(bytes);
  const start = file.indexOf("{\\rtf");
  if (start < 0) throw new Error("it does not start as RTF does");
  const interpreter = new Interpreter(limits);
  if (!tokenize(file.toString("latin1", start), interpreter)) throw new Error("it is cut short");
  return {
    elements: interpreter.finish(),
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
