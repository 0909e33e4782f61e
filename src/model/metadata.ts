export interface MetadataEntry {
  key: string;
  value: string;
}

export interface Metadata {
  title?: string;
  author?: string;
  subject?: string;
  keywords?: string;
  creator?: string;
  producer?: string;
  language?: string;
  /** RFC 3339, UTC, as `toTimestamp` writes it. */
  createdAt?: string;
  modifiedAt?: string;
  entries: MetadataEntry[];
}

/** `YYYY-MM-DDTHH:MM:SSZ`, or undefined for an invalid date. */
export function toTimestamp(date: Date): string | undefined {
  return Number.isNaN(date.getTime()) ? undefined : date.toISOString().replace(/\.\d+Z$/, "Z");
}
