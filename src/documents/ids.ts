import { QuireError } from "../model/problem.ts";
import { OCR_MODES, type OcrMode } from "../model/render.ts";
import { DocumentHandle, type OpenOptions } from "./document-handle.ts";
import { type PageHandle, pagesOf } from "./page-handle.ts";
import type { Session } from "./session.ts";

const DOCUMENT_PREFIX = "doc_";
const PAGE_ID = /^page_(\d{1,9})_(.+)$/s;

/** What an id says. It is not signed, since it gives no access that these words would not give in a query. */
type Name = [
  source: "path" | "id" | "sha256",
  key: string,
  type: string,
  ocr: OcrMode,
  /** Members go by path and not by index, so that an id outlasts a change to the rest of its archive. */
  paths: string[],
  repeats: number[],
];

/** A stored document that was opened by default has the store's own id. */
export async function documentId({ file, givenType = "", ocr, placement }: DocumentHandle): Promise<string> {
  const { path, id } = file;
  if (id !== undefined && !givenType && ocr === "AUTO" && !placement) return id;
  const { paths = [], repeats = [] } = placement ?? {};
  if (id !== undefined) return encode(["id", id, givenType, ocr, paths, repeats]);
  if (path !== undefined) return encode(["path", path, givenType, ocr, paths, repeats]);
  // The same bytes under another name are another document, with another `name`.
  const key = JSON.stringify([await file.sha256(), file.name, file.url, file.type]);
  return encode(["sha256", key, givenType, ocr, paths, repeats]);
}

export async function pageId({ document, number }: PageHandle): Promise<string> {
  return `page_${number}_${await documentId(document)}`;
}

/** An `ocr` other than AUTO wins over the id's, and so does a `type`, unless the id is a member's. */
export async function openById(session: Session, id: string, options: OpenOptions = {}): Promise<DocumentHandle> {
  const [source, key, type, ocr, paths, repeats] = decode(id);
  if (source === "sha256") {
    throw new QuireError(
      "NOT_FOUND",
      "This id is of bytes that a request brought. Send them again, or keep them with storeDocument.",
    );
  }
  let document = new DocumentHandle(session, await session.open({ [source]: key }), {
    password: options.password,
    type: (paths.length === 0 && options.type) || type,
    ocr: !options.ocr || options.ocr === "AUTO" ? ocr : options.ocr,
  });
  for (const [depth, path] of paths.entries()) {
    const member = (await document.children()).filter((child) => child.path === path).at(repeats[depth]);
    if (!member) throw new QuireError("NOT_FOUND", `The container has no member ${path}.`);
    document = member;
  }
  return document;
}

export async function openNode(
  session: Session,
  id: string,
  password?: string | null,
): Promise<DocumentHandle | PageHandle> {
  const [, number, ofDocument] = PAGE_ID.exec(id) ?? [];
  const document = await openById(session, ofDocument ?? id, { password });
  if (number === undefined) return document;
  const page = (await pagesOf(document, Number(number), Number(number)))?.at(0);
  if (!page) throw new QuireError("NOT_FOUND", `The document has no page ${number}.`);
  return page;
}

/** The store's id of a document, however it was opened. */
export function storedIdOf(id: string): string {
  const [source, key, , , paths] = decode(id);
  if (source === "id" && paths.length === 0) return key;
  throw new QuireError("BAD_INPUT", "Only a stored document can be deleted, and only whole.");
}

function encode(name: Name): string {
  return DOCUMENT_PREFIX + Buffer.from(JSON.stringify(name)).toString("base64url");
}

/** Whatever is not one of ours is left for the store to know or refuse. */
function decode(id: string): Name {
  const stored: Name = ["id", id, "", "AUTO", [], []];
  if (!id.startsWith(DOCUMENT_PREFIX)) return stored;
  try {
    const [source, key, type, ocr, paths, repeats] = JSON.parse(
      Buffer.from(id.slice(DOCUMENT_PREFIX.length), "base64url").toString(),
    );
    const name: Name = [
      source,
      String(key),
      String(type),
      ocr,
      paths.map(String),
      paths.map((_: unknown, at: number) => Math.abs(repeats[at])),
    ];
    return ["path", "id", "sha256"].includes(source) && OCR_MODES.includes(ocr) && encode(name) === id ? name : stored;
  } catch {
    return stored;
  }
}
