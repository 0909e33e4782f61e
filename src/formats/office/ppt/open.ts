import type { Element } from "../../../model/element.ts";
import type { Limits } from "../../../model/limits.ts";
import { QuireError } from "../../../model/problem.ts";
import type { OpenReader } from "../../../model/reader.ts";
import { guardReader } from "../../guard-reader.ts";
import { locked } from "../../locked.ts";
import { slideElements } from "../common/slide-elements.ts";
import { summaryMetadata } from "../common/summary-metadata.ts";
import { PARAGRAPH, plainElement } from "../common/text-element.ts";
import { CompoundFile } from "../compound-file.ts";
import { readShapes } from "./read-shapes.ts";
import { readText, type Text } from "./read-text.ts";
import { PptRecord, RECORD, splitAt } from "./record.ts";

const ENCRYPTED_TOKEN = 0xf3d1c4df;
const SLIDE_LIST = 0;
const NOTES_LIST = 2;
const COMMENT_TEXT = 1;

interface Page {
  record: PptRecord;
  texts: Text[];
}

export const open: OpenReader = guardReader("presentation", async ({ bytes, settings }) => {
  const file = new CompoundFile(bytes);
  if (file.has("EncryptedPackage") || file.has("EncryptedSummary")) throw locked("The presentation");
  if (file.has("Header") && !file.has("PP97_DUALSTORAGE")) {
    throw new QuireError("UNSUPPORTED_FORMAT", "PowerPoint 95 files are not built in. A file filter can add them.");
  }
  const user = file.read("Current User");
  if (user.readUInt32LE(12) === ENCRYPTED_TOKEN) throw locked("The presentation");
  return {
    metadata: async () => summaryMetadata(file),
    elements: async () => readSlides(file.read("PowerPoint Document"), user.readUInt32LE(16), settings.limits),
  };
});

function readSlides(stream: Buffer, lastEdit: number, limits: Limits): Element[] {
  const offsets = currentOffsets(stream, lastEdit);
  function load(id: number): PptRecord {
    const offset = offsets.get(id);
    if (offset === undefined) throw new Error(`its object ${id} is missing`);
    return new PptRecord(stream, offset);
  }
  const document = load(new PptRecord(stream, lastEdit).body.readUInt32LE(16));

  /** Slides or notes pages, in order, by their id. */
  function listPages(instance: number): Map<number | undefined, Page> {
    const list = document.children().find((child) => child.type === RECORD.slideList && child.instance === instance);
    return new Map(
      splitAt(list?.children() ?? [], RECORD.slideReference).map((records) => {
        const record = load(records[0].body.readUInt32LE(0));
        const texts = readShapes(record, splitAt(records, RECORD.textHeader).map(readText), limits);
        return [records[0].body.readUInt32LE(12), { record, texts }];
      }),
    );
  }

  const notesPages = listPages(NOTES_LIST);
  return [...listPages(SLIDE_LIST).values()].flatMap(({ record, texts }, index) => {
    const notes = notesPages.get(record.child(RECORD.slideAtom)?.body.readUInt32LE(16))?.texts ?? [];
    const title = texts.flatMap((text) => (text.isTitle ? text.elements : []));
    const body = texts.flatMap((text) => (text.isTitle ? [] : text.elements));
    return slideElements(
      { title, body, notes: notes.flatMap((text) => text.elements).concat(readComments(record)) },
      index,
    );
  });
}

function readComments(slide: PptRecord): Element[] {
  return (slide.child(RECORD.tags)?.children() ?? [])
    .flatMap((tag) => tag.child(RECORD.tagData)?.children() ?? [])
    .flatMap((record) => (record.type === RECORD.comment ? record.children() : []))
    .filter(({ type, instance }) => type === RECORD.string && instance === COMMENT_TEXT)
    .flatMap(({ body }) => plainElement(PARAGRAPH, body.toString("utf16le").replace(/\r\n?/g, "\n")));
}

/** Each save appends what changed, so the stream also holds old and deleted slides. The newest offset wins. */
function currentOffsets(stream: Buffer, lastEdit: number): Map<number, number> {
  const offsets = new Map<number, number>();
  const edits = new Set([lastEdit]);
  for (const offset of edits) {
    const edit = new PptRecord(stream, offset).body;
    const directory = new PptRecord(stream, edit.readUInt32LE(12)).body;
    for (let at = 0; at < directory.length; ) {
      const entry = directory.readUInt32LE(at);
      at += 4;
      for (let id = entry & 0xfffff, left = entry >>> 20; left > 0; id++, left--, at += 4) {
        if (!offsets.has(id)) offsets.set(id, directory.readUInt32LE(at));
      }
    }
    if (edit.readUInt32LE(8)) edits.add(edit.readUInt32LE(8));
  }
  return offsets;
}
