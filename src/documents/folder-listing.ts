import { memoryFile } from "../sources/memory-file.ts";
import { folderOf } from "../sources/open-source.ts";
import { DocumentHandle } from "./document-handle.ts";
import { report } from "./omissions.ts";
import type { Session } from "./session.ts";

/** The served files that match, in path order. A listing's first stretch reports the folders that cannot be read. */
export async function listFolder(session: Session, glob: string, after: string): Promise<string[]> {
  const { paths, unread } = await folderOf(session.services).list(glob, after);
  for (const { path, ...problem } of after ? [] : unread)
    report({ ...problem, place: { document: standInFor(session, path) } });
  return paths;
}

/** Names a file or folder that cannot be opened, in an omission. */
export function standInFor(session: Session, path: string): DocumentHandle {
  return new DocumentHandle(session, memoryFile(new Uint8Array(), { name: path }));
}
