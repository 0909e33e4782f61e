import { withoutControls } from "../model/inlines.ts";
import { type Metadata, type MetadataEntry, toTimestamp } from "../model/metadata.ts";

export type MetadataField = Exclude<keyof Metadata, "entries">;

/** For each field, the keys that give it, best first. */
export type MetadataKeys = Partial<Record<MetadataField, string[]>>;

const WITHOUT_ZONE = /^\d{4}-\d\d-\d\dT[\d:.]+$/;

/** Keeps the non-empty entries and fills the common fields from them. A time without a zone is UTC. */
export function collectMetadata(pairs: [string, string | undefined][], keys: MetadataKeys): Metadata {
  const entries: MetadataEntry[] = pairs
    .map(([key, value]) => ({ key, value: withoutControls(value ?? "").trim() }))
    .filter(({ value }) => value);
  const metadata: Metadata = { entries };
  for (const [field, names] of Object.entries(keys) as [MetadataField, string[]][]) {
    const values = names.map((name) => valuesOf(entries, name)).find((found) => found.length > 0);
    if (!values) continue;
    if (field === "createdAt" || field === "modifiedAt") {
      metadata[field] = toTimestamp(new Date(values[0].replace(WITHOUT_ZONE, "$&Z")));
    } else {
      metadata[field] = field === "author" || field === "keywords" ? values.join(", ") : values[0];
    }
  }
  return metadata;
}

function valuesOf(entries: MetadataEntry[], name: string): string[] {
  return entries.filter(({ key }) => key.toLowerCase() === name.toLowerCase()).map(({ value }) => value);
}
