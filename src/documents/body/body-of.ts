import type { DocumentHandle } from "../document-handle.ts";
import { pagesOf } from "../page-handle.ts";
import type { Body } from "./body.ts";
import { containerBody } from "./container-body.ts";
import { pagedBody } from "./paged-body.ts";

const bodies = new WeakMap<DocumentHandle, Promise<Body>>();

export function bodyOf(document: DocumentHandle): Promise<Body> {
  const body = bodies.get(document) ?? chooseBody(document);
  bodies.set(document, body);
  return body;
}

async function chooseBody(document: DocumentHandle): Promise<Body> {
  const pages = await pagesOf(document);
  if (pages) return pagedBody(document, pages);
  if ((await document.summary()).isContainer) return containerBody(await document.children(), bodyOf);
  return {
    text: () => document.run("text", null),
    markdown: () => document.run("markdown", null),
    tables: () => document.run("tables", null),
    search: (query, first) => document.run("search", { query, first }),
    chunks: (maxChars) => document.run("chunks", { maxChars }),
  };
}
