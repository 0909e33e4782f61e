import { QuireError } from "../model/problem.ts";
import { memoryFile } from "../sources/memory-file.ts";
import type { SourceFile } from "../sources/source-file.ts";
import type { DocumentLabels } from "../sources/store/document-store.ts";
import type { PdfPart } from "../workers/child/tasks.ts";
import type { OpenHints, TaskArgs } from "../workers/messages.ts";
import { DocumentHandle } from "./document-handle.ts";
import { contentOf } from "./file-link.ts";
import type { Session } from "./session.ts";

export async function storeDocument(source: DocumentHandle, name?: string | null): Promise<DocumentHandle> {
  // A member's hints are its container's.
  const { type, charset }: OpenHints = source.placement ? {} : source.hints;
  return store(source.session, await contentOf(source), { name: name ?? source.name, type: type ?? "", charset });
}

export async function deleteDocument(session: Session, id: string): Promise<boolean> {
  const { store } = session.services;
  // A damaged document has no hash to forget, and must still be deletable.
  const stored = await store.describe(id).catch(() => undefined);
  const wasDeleted = await store.delete(id);
  if (stored) session.forget(stored.sha256);
  return wasDeleted;
}

/** The copy keeps its encryption, so its handle keeps the password. */
export async function editPdf<Edit extends "fillForm" | "annotatePdf">(
  source: DocumentHandle,
  edit: Edit,
  args: TaskArgs<Edit>,
): Promise<DocumentHandle> {
  const { session, name, hints } = source;
  const bytes = await session.services.pool.run(session.signal, edit, args, [await source.target()]);
  return store(session, bytes as Uint8Array, { name, type: "pdf" }, hints.password);
}

export async function assemblePdf(
  session: Session,
  sources: DocumentHandle[],
  parts: PdfPart[],
  name?: string | null,
): Promise<DocumentHandle> {
  if (parts.length === 0) throw new QuireError("BAD_INPUT", "`parts` needs at least one part.");
  const targets = await Promise.all(sources.map((source) => source.target()));
  const bytes = await session.services.pool.run(session.signal, "assemblePdf", parts, targets);
  // A locked part locks the whole, with its own password.
  const password = sources.find(({ hints }) => hints.password)?.hints.password;
  return store(session, bytes, { name: name ?? null, type: "pdf" }, password);
}

async function store(
  session: Session,
  content: Uint8Array | SourceFile,
  labels: DocumentLabels,
  password?: string,
): Promise<DocumentHandle> {
  // A caller who has left would never learn the id, so nobody could delete the document.
  session.signal.throwIfAborted();
  const { store } = session.services;
  const file = content instanceof Uint8Array ? memoryFile(content, labels) : content;
  return new DocumentHandle(session, store.file(await store.put(file, labels)), { password });
}
