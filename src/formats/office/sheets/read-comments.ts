import { paragraphOf } from "../../../model/blocks.ts";
import type { Comment } from "../../../model/tree.ts";
import { commentOf, type LooseComment, threadComments } from "../common/comments.ts";
import type { XmlNode } from "../common/xml-node.ts";
import type { Part } from "../ooxml/part.ts";
import { withLineFeeds } from "./cell-value.ts";
import { parseRange } from "./references.ts";
import type { Sheet } from "./sheet.ts";
import { richText, type Workbook } from "./workbook.ts";

/** A note on a cell. Excel starts it with its author's name, which is not repeated here. */
export function noteOf(text: string, author: string | undefined, quote: string | undefined): Comment {
  const lines = withLineFeeds(text);
  const own = author && lines.startsWith(`${author}:\n`) ? lines.slice(author.length + 1) : lines;
  return commentOf(paragraphOf(own), { author, quote });
}

/** Excel repeats each thread as a note for older versions, with a notice in front. */
export function readComments(part: Part, sheet: Sheet, { people }: Workbook): Comment[] {
  function quoteOf(node: XmlNode): string | undefined {
    const { top, left } = parseRange(node.attr("ref"));
    return sheet.valueAt(top, left);
  }
  const threaded = part.related("threadedComment").flatMap((list) => list.xml().children("threadedComment"));
  const threadedCells = new Set(threaded.map((comment) => comment.attr("ref")));
  const notes = part.related("comments").flatMap((list) => {
    const root = list.xml();
    const authors = root.findAll("author");
    return root.findAll("comment").flatMap((note): LooseComment[] => {
      if (threadedCells.has(note.attr("ref"))) return [];
      const text = richText(note.child("text") ?? note);
      const plain = typeof text === "string" ? text : text.map((run) => run.text).join("");
      return [{ comment: noteOf(plain, authors[note.number("authorId") ?? -1]?.text(), quoteOf(note)) }];
    });
  });
  const threads = threaded.map((node): LooseComment => {
    const parentId = node.attr("parentId");
    const facts = {
      author: people.get(node.attr("personId")),
      date: node.attr("dT"),
      quote: parentId ? undefined : quoteOf(node),
    };
    return { comment: commentOf(paragraphOf(node.child("text")?.text() ?? ""), facts), id: node.attr("id"), parentId };
  });
  return threadComments(notes.concat(threads));
}
