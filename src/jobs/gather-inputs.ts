import { listFolder } from "../documents/folder-listing.ts";
import type { Session } from "../documents/session.ts";
import { enforceLimit } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";
import type { Source } from "../sources/source-file.ts";
import type { Input } from "./job.ts";
import { idFrom, LONGEST_JOB_SECONDS } from "./job-store.ts";

export interface Selection {
  sources?: Source[] | null;
  glob?: string | null;
}

/** A job's documents. Bytes that the request brought are stored until the job ends, so that it can be resumed. */
export async function gatherInputs(session: Session, jobId: string, { sources, glob }: Selection): Promise<Input[]> {
  const { store, limits } = session.services;
  if ((sources == null) === (glob == null)) throw new QuireError("BAD_INPUT", "Give either `sources` or `glob`.");
  const all: Source[] = sources ?? (await listFolder(session, glob as string, "")).map((path) => ({ path }));
  enforceLimit(limits, "maxJobDocuments", all.length, "The number of the job's documents");
  const isBrought = ({ path, id, url }: Source): boolean => (path ?? id ?? url) == null;
  // All are opened first, so that one that is refused leaves none of the others in the store.
  await Promise.all(all.filter(isBrought).map((source) => session.open(source)));

  const inputs: Input[] = [];
  let broughtCount = 0;
  for (const source of all) {
    if (isBrought(source)) {
      const file = await session.open(source);
      const { name, type = "", charset } = file;
      const id = idFrom(jobId, "input", broughtCount++);
      await store.put(file, { name, type, charset }, { id, keepSeconds: LONGEST_JOB_SECONDS });
      inputs.push({ source: { id }, label: { [Object.keys(source)[0]]: name } });
    } else inputs.push({ source });
  }
  return inputs;
}
