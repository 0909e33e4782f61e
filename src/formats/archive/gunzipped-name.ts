import { basename } from "node:path/posix";

/** `data.csv` for `logs/data.csv.gz`, and undefined for a name that does not end in `.gz`. */
export function gunzippedName(path: string): string | undefined {
  return /^(.+)\.gz$/i.exec(basename(path))?.[1];
}
