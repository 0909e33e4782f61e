import { QuireError } from "../model/problem.ts";
import { memoryFile } from "../sources/memory-file.ts";
import type { SourceFile } from "../sources/source-file.ts";
import type { TaskArgs } from "../workers/messages.ts";
import { DocumentHandle, type Placement } from "./document-handle.ts";
import type { Session } from "./session.ts";

export const FILES_PATH = "/files/";

export type RenderOrder = TaskArgs<"draw">;

/** All that any replica needs to serve a URL. */
interface Claims extends Pick<SourceFile, "path" | "id" | "name" | "charset" | "type"> {
  sha256: string;
  password?: string;
  placement?: Placement;
  /** Absent for a download. */
  render?: RenderOrder;
}

interface FollowedLink {
  document: DocumentHandle;
  render?: RenderOrder;
  expiresAt: number;
}

/** The path of a signed URL for a page's image or, without `render`, for the document's own bytes. */
export async function fileLink(document: DocumentHandle, render?: RenderOrder): Promise<string> {
  const { file, hints, placement } = document;
  const { held, tickets } = document.session.services;
  const { path, id, name } = file;
  const sha256 = await file.sha256();
  if (file.bytes) held.hold(sha256, file.bytes, tickets.longestSeconds);
  const claims: Claims = { path, id, name, sha256, ...hints, placement, render };
  return FILES_PATH + (await tickets.seal(claims));
}

export async function followFileLink(session: Session, token: string): Promise<FollowedLink> {
  const { claims, expiresAt } = await session.services.tickets.open<Claims>(token);
  const file = await findFile(session, claims);
  if ((await file.sha256()) !== claims.sha256) {
    throw new QuireError("NOT_FOUND", "The file has changed since this URL was made. Ask for a new one.");
  }
  return { document: new DocumentHandle(session, file, claims, claims.placement), render: claims.render, expiresAt };
}

async function findFile(session: Session, { path, id, name, charset, sha256 }: Claims): Promise<SourceFile> {
  if (path !== undefined) return session.open({ path });
  if (id !== undefined) return session.open({ id });
  const bytes = session.services.held.get(sha256);
  if (bytes) return { ...memoryFile(bytes, { name, charset }), sha256: async () => sha256 };
  throw new QuireError(
    "NOT_FOUND",
    "The document is no longer in memory. Send it again, or keep it with storeDocument.",
  );
}

/** The document's own bytes, which for a member a worker has to take out of its container. */
export async function contentOf(document: DocumentHandle): Promise<SourceFile> {
  return document.placement ? memoryFile(await document.run("bytes", null), { name: document.name }) : document.file;
}
