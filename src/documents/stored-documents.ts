import { QuireError } from "../model/problem.ts";
import { memoryFile } from "../sources/memory-file.ts";
import type { SourceFile } from "../sources/source-file.ts";
import type { DocumentLabels } from "../sources/store/document-store.ts";
import type { PdfPart } from "../workers/child/tasks.ts";
import type { OpenHints, TaskArgs } from "../workers/messages.ts";
import { DocumentHandle } from "./document-handle.ts";
import { contentOf } from "./file-link.ts";
import type { Services } from "./services.ts";
import type { Session } from "./session.ts";

interface StoreOptions {
  name?: string | null;
  keepSeconds?: number | null;
}

export async function storeDocument(
  source: DocumentHandle,
  { name, keepSeconds }: StoreOptions,
): Promise<DocumentHandle> {
  // A member's hints are its container's.
  const { type, charset }: OpenHints = source.placement ? {} : source.hints;
  return store(
    source.session,
    await contentOf(source),
    { name: name ?? source.name, type: type ?? "", charset },
    keepSeconds,
  );
}

export async function deleteDocument(session: Session, id: string): Promise<boolean> {
  const wasDeleted = await discardDocument(session.services, id);
  session.forgetSources();
  return wasDeleted;
}

export function discardDocument(services: Services, id: string): Promise<boolean> {
  return services.store.delete(id, (sha256) => forget(services, sha256));
}

export function discardExpired(services: Services): Promise<void> {
  return services.store.sweep((sha256) => forget(services, sha256));
}

/** Drops every copy of some content, and all that was made of it. */
async function forget({ cache, held, kept, pool }: Services, sha256: string): Promise<void> {
  cache.forget(sha256);
  held.forget(sha256);
  pool.release(sha256);
  await kept?.forget(sha256);
}

/** The copy keeps its encryption, so its handle keeps the password. */
export async function editPdf<Edit extends "fillForm" | "annotatePdf">(
  source: DocumentHandle,
  edit: Edit,
  args: TaskArgs<Edit>,
  keepSeconds?: number | null,
): Promise<DocumentHandle> {
  const { session, name, hints } = source;
  const bytes = await session.services.pool.run(session.signal, edit, args, [await source.target()]);
  return store(session, bytes as Uint8Array, { name, type: "pdf" }, keepSeconds, hints.password);
}

export async function assemblePdf(
  session: Session,
  sources: DocumentHandle[],
  parts: PdfPart[],
  { name, keepSeconds }: StoreOptions,
): Promise<DocumentHandle> {
  if (parts.length === 0) throw new QuireError("BAD_INPUT", "`parts` needs at least one part.");
  const targets = await Promise.all(sources.map((source) => source.target()));
  const bytes = await session.services.pool.run(session.signal, "assemblePdf", parts, targets);
  // A locked part locks the whole, with its own password.
  const password = sources.find(({ hints }) => hints.password)?.hints.password;
  return store(session, bytes, { name: name ?? null, type: "pdf" }, keepSeconds, password);
}

export async function store(
  session: Session,
  content: Uint8Array | SourceFile,
  labels: DocumentLabels,
  keepSeconds: number | null | undefined,
  password?: string,
): Promise<DocumentHandle> {
  if (keepSeconds != null && keepSeconds < 1) {
    throw new QuireError("BAD_INPUT", "`keepSeconds` must be at least 1. Leave it out to keep the document.");
  }
  // A caller who has left would never learn the id, so nobody could delete the document.
  session.signal.throwIfAborted();
  const { store } = session.services;
  const file = content instanceof Uint8Array ? memoryFile(content, labels) : content;
  const stored = await store.put(file, labels, { id: session.background?.nextStoredId(), keepSeconds });
  return new DocumentHandle(session, store.file(stored), { password });
}
