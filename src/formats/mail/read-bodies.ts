import { decompressRTF } from "@kenjiuno/decompressrtf";
import type { Element } from "../../model/element.ts";
import type { Limits } from "../../model/limits.ts";
import { writeText } from "../../write/text.ts";
import { plainParagraphs } from "../text/plain-paragraphs.ts";
import type { MailBody, MailContent } from "./mail.ts";

/** A plain copy adds addresses and drops a little, so two forms of one text share most words, not all. */
const MIN_SHARED_WORDS = 0.9;

/** A wrapped body that only repeats the one before it is left out. */
export async function readBodies({ bodies }: MailContent, limits: Limits): Promise<Element[]> {
  let blocks: Element[] = [];
  for (const body of bodies) {
    const more = await readBody(body, limits);
    if (blocks.length === 0 || repeats(blocks, more)) blocks = more;
    else if (!repeats(more, blocks)) blocks = blocks.concat(more);
  }
  return blocks;
}

/** The HTML alternative has the headings, lists, tables and links. */
async function readBody({ html, text = "", compressedRtf }: MailBody, limits: Limits): Promise<Element[]> {
  const blocks = html ? (await import("../../html/to-elements.ts")).htmlToElements(html, limits) : [];
  if (blocks.length > 0) return blocks;
  if (text.trim() || !compressedRtf) return plainParagraphs(text, limits);
  const { readRtf } = await import("../office/rtf/read-rtf.ts");
  return readRtf(Buffer.from(decompressRTF([...compressedRtf])), limits).elements;
}

function repeats(blocks: Element[], original: Element[]): boolean {
  const [words, known] = [wordsOf(blocks), new Set(wordsOf(original))];
  return words.filter((word) => known.has(word)).length >= MIN_SHARED_WORDS * words.length;
}

function wordsOf(blocks: Element[]): string[] {
  return (
    writeText(blocks)
      .replace(/<(?:https?|mailto):[^<>\s]*>/g, "")
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
