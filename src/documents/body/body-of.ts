import { Content } from "../content.ts";
import type { DocumentHandle } from "../document-handle.ts";
import { pagesOf } from "../page-handle.ts";
import { heldBy } from "../parts.ts";
import { type Body, writtenFrom } from "./body.ts";
import { containerBody } from "./container-body.ts";
import { pagedBody } from "./paged-body.ts";

const bodies = new WeakMap<DocumentHandle, Promise<Body>>();

export function bodyOf(document: DocumentHandle): Promise<Body> {
  const body = bodies.get(document) ?? chooseBody(document);
  bodies.set(document, body);
  return body;
}

/** With the content of a mail's or a PDF's attachments after its own, at any depth. */
export async function bodyWithAttachments(document: DocumentHandle): Promise<Body> {
  const [own, members] = await Promise.all([ownBody(document), document.children()]);
  return own && members.length === 0 ? own : containerBody(document, own, members, bodyWithAttachments);
}

async function chooseBody(document: DocumentHandle): Promise<Body> {
  const [own, { includesMembers }] = await Promise.all([ownBody(document), document.summary()]);
  return own && !includesMembers ? own : containerBody(document, own, await document.children(), bodyOf);
}

async function ownBody(document: DocumentHandle): Promise<Body | undefined> {
  const [pages, { hasTree }] = await Promise.all([pagesOf(document), document.summary()]);
  return pages ? pagedBody(document, pages) : hasTree ? flowingBody(document) : undefined;
}

function flowingBody(document: DocumentHandle): Body {
  const content = Content.of(document, { kind: "document" });
  return {
    ...writtenFrom(content),
    text: () => document.run("text", null),
    search: async (query, stretch) => heldBy(document, await document.run("search", { query, stretch })),
    hitCount: (query) => document.run("hitCount", { query }),
    annotations: async () => heldBy(document, await content.write("comments", null)),
    // It is read whole or not at all.
    omissions: () => document.run("textLength", null).then(() => []),
  };
}
