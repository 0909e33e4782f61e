import type { Block, Comment } from "../../../model/tree.ts";
import { commentOf, packedDate, threadComments } from "../common/comments.ts";
import type { Stories } from "./stories.ts";
import type { WordFile } from "./word-file.ts";

const MARK_BYTES = 30;
const THREAD_BYTES = 18;
const ANCHOR_LIST_HEADER_BYTES = 6;
const ANCHOR_NAME_BYTES = 12;

/** Gives each comment's `content` its author and anchor, and from Word 2002 on its date and parent. */
export function readComments(file: WordFile, contents: Block[][], stories: Stories): Comment[] {
  if (contents.length === 0) return [];
  const marks = file.records("commentMarks", MARK_BYTES);
  const authors = readAuthors(file.structure("commentAuthors"));
  const anchors = readAnchors(file);
  const threads = file.structure("commentThreads");
  return threadComments(
    contents.map((blocks, index) => {
      const mark = marks.at(index)?.record;
      const range = anchors.get(mark?.readInt32LE(26));
      const thread = threads.subarray(index * THREAD_BYTES);
      const [time, distance] = thread.length < THREAD_BYTES ? [0, 0] : [thread.readUInt32LE(0), thread.readInt32LE(10)];
      const facts = {
        author: mark && authors[mark.readUInt16LE(20)],
        date: packedDate(time),
        quote: range && stories.text(...range),
      };
      return {
        comment: commentOf(blocks, facts),
        id: String(index),
        parentId: distance ? String(index + distance) : undefined,
      };
    }),
  );
}

function readAuthors(stored: Buffer): string[] {
  const authors: string[] = [];
  for (let at = 0; at + 2 <= stored.length; ) {
    const end = at + 2 + 2 * stored.readUInt16LE(at);
    authors.push(stored.toString("utf16le", at + 2, end));
    at = end;
  }
  return authors;
}

/** Ranges of text by the tag of their bookmark. */
function readAnchors(file: WordFile): Map<number | undefined, [start: number, end: number]> {
  const names = file.structure("anchorNames").subarray(ANCHOR_LIST_HEADER_BYTES);
  const ends = file.positions("anchorEnds", 0);
  const starts = file.records("anchorStarts", 4).slice(0, names.length / ANCHOR_NAME_BYTES);
  return new Map(
    starts.map(({ position, record }, index) => [
      names.readInt32LE(index * ANCHOR_NAME_BYTES + 4),
      [position, ends[record.readUInt16LE(0)] ?? position],
    ]),
  );
}
