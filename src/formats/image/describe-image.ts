import type { MetadataEntry } from "../../model/metadata.ts";

/** Spelled as ImageMagick's `identify` does, so that a file filter built on it gives the same. */
export function describeImage(format: string, width: number, height: number): MetadataEntry[] {
  return [
    { key: "Geometry", value: `${width}x${height}` },
    { key: "Format", value: format },
  ];
}
