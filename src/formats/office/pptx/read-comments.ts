import { paragraphOf } from "../../../model/blocks.ts";
import type { Comment } from "../../../model/tree.ts";
import { commentOf, type LooseComment, threadComments } from "../common/comments.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { drawingParagraphs } from "../ooxml/drawing-text.ts";
import type { Part } from "../ooxml/part.ts";

/** Names by id. */
export type Authors = Map<string | undefined, string | undefined>;

export function readAuthors(presentation: Part): Authors {
  const lists = presentation.related("commentAuthors").concat(presentation.related("authors"));
  return new Map(lists.flatMap((part) => part.xml().children()).map((node) => [node.attr("id"), node.attr("name")]));
}

/** Older comments are plain text and name their parent. Modern ones hold their replies, and may mark words. */
export function readComments(slide: Part, shapes: XmlNode, authors: Authors): Comment[] {
  function read(node: XmlNode, part: Part): Comment {
    const body = node.child("txBody");
    const blocks = body ? drawingParagraphs(body, part) : paragraphOf(node.child("text")?.text() ?? "");
    const date = node.attr("created") ?? node.attr("dt");
    const comment = commentOf(blocks, {
      author: authors.get(node.attr("authorId")),
      date,
      quote: markedText(node, shapes),
    });
    comment.replies =
      node
        .child("replyLst")
        ?.children()
        .map((reply) => read(reply, part)) ?? [];
    return comment;
  }
  const idOf = (node: XmlNode | undefined): string | undefined =>
    node && `${node.attr("authorId")} ${node.attr("idx")}`;
  const loose = (node: XmlNode, part: Part): LooseComment => ({
    comment: read(node, part),
    id: idOf(node),
    parentId: idOf(node.find("parentCm")),
  });
  return threadComments(
    slide.related("comments").flatMap((part) =>
      part
        .xml()
        .children("cm")
        .map((node) => loose(node, part)),
    ),
  );
}

function markedText(comment: XmlNode, shapes: XmlNode): string | undefined {
  const id = comment.find("spMk")?.attr("id");
  const shape = id && shapes.findAll("sp").find((node) => node.find("cNvPr")?.attr("id") === id);
  if (!shape) return undefined;
  const line = (paragraph: XmlNode): string =>
    paragraph
      .children()
      .map((run) => (run.name === "br" ? "\n" : (run.child("t")?.text() ?? "")))
      .join("");
  const text = shape.findAll("p").map(line).join("\n");
  const range = comment.find("txMk");
  const start = range?.number("cp") ?? 0;
  return range ? text.slice(start, start + (range.number("len") ?? 0)) : text;
}
