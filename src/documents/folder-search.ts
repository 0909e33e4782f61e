import { partitionPoint } from "../model/partition-point.ts";
import type { SearchHit } from "../model/parts.ts";
import type { OcrMode } from "../model/render.ts";
import type { Query } from "../write/search/matcher.ts";
import { bodyWithAttachments } from "./body/body-of.ts";
import { asProblem, DocumentHandle } from "./document-handle.ts";
import { listFolder, standInFor } from "./folder-listing.ts";
import { omit } from "./omissions.ts";
import type { Held } from "./parts.ts";
import type { Session } from "./session.ts";

/** Enough to keep every worker busy, and little enough to waste when the search has its hits. */
const FILES_AHEAD_PER_WORKER = 2;

interface FolderSearch {
  query: Query;
  glob: string;
  ocr: OcrMode;
  first: number;
  /** Where an earlier hit stood. */
  after?: { path: string; position: number[] };
}

export type FolderHit = Held<SearchHit> & { path: string };

/** Lists the files at once, so that a bad glob fails here, and reads them only as their hits are taken. */
export async function searchFolder(session: Session, search: FolderSearch): Promise<AsyncIterable<FolderHit>> {
  const from = search.after?.path ?? "";
  const paths = await listFolder(session, search.glob, from);
  return hitsOf(session, paths.slice(partitionPoint(paths.length, (index) => paths[index] < from)), search);
}

async function* hitsOf(session: Session, paths: string[], search: FolderSearch): AsyncGenerator<FolderHit> {
  const ahead = FILES_AHEAD_PER_WORKER * session.services.pool.size;
  const reading: Promise<FolderHit[]>[] = [];
  let wanted = search.first;
  for (let next = 0; wanted > 0 && (next < paths.length || reading.length > 0); ) {
    while (next < paths.length && reading.length < ahead) {
      const hits = hitsInFile(session, paths[next++], { ...search, first: wanted });
      // Its failure matters only if its turn comes.
      hits.catch(() => {});
      reading.push(hits);
    }
    const hits = ((await reading.shift()) ?? []).slice(0, wanted);
    wanted -= hits.length;
    yield* hits;
  }
}

async function hitsInFile(
  session: Session,
  path: string,
  { query, ocr, first, after }: FolderSearch,
): Promise<FolderHit[]> {
  try {
    const body = await bodyWithAttachments(new DocumentHandle(session, await session.open({ path }), { ocr }));
    const hits = await body.search(query, { first, after: after?.path === path ? after.position : [] });
    return hits.map((hit) => ({ ...hit, path }));
  } catch (error) {
    if (query.regex && asProblem(error).code === "TIMEOUT") throw error;
    omit(error, { document: standInFor(session, path) });
    return [];
  }
}
