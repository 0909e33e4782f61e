import { type Metadata, type MetadataEntry, toTimestamp } from "../model/metadata.ts";
import type { PdfDocument } from "./document.ts";
import { asDict, asName, asStream, asText, bytesOf, unlessDamaged } from "./values.ts";
import { readXmp } from "./xmp.ts";

/** PDF's own form, `D:20240131120000+01'00'`, and XMP's, `2024-01-31T12:00:00+01:00`. Only the year is required. */
const DATE =
  /^(?:D:)?(\d{4})-?(\d\d)?-?(\d\d)?[T ]?(\d\d)?:?(\d\d)?:?(\d\d)?(?:\.\d+)?(?:Z.*|([+-]\d\d)['’:]?(\d\d)?'?)?$/;

/** The Info dictionary wins, and XMP fills in what it lacks. */
export function readMetadata({ xref, catalog }: PdfDocument): Metadata {
  const packet = asStream(catalog.get("Metadata"));
  const entries = [
    ...readInfo(xref.trailer.get("Info")),
    ...((packet && unlessDamaged(() => readXmp(bytesOf(packet)))) ?? []),
  ];
  const valuesOf = (keys: string[]): string[] =>
    keys.flatMap((key) => entries.find((entry) => entry.key === key)?.value ?? []);
  const text = (...keys: string[]): string | undefined => valuesOf(keys)[0];
  const date = (...keys: string[]): string | undefined => valuesOf(keys).map(parseDate).find(Boolean);
  return {
    title: text("Title", "dc:title"),
    author: text("Author", "dc:creator"),
    subject: text("Subject", "dc:description"),
    keywords: text("Keywords", "pdf:Keywords", "dc:subject"),
    creator: text("Creator", "xmp:CreatorTool", "xap:CreatorTool"),
    producer: text("Producer", "pdf:Producer"),
    language: printed(catalog.get("Lang")) || text("dc:language"),
    createdAt: date("CreationDate", "xmp:CreateDate", "xap:CreateDate"),
    modifiedAt: date("ModDate", "xmp:ModifyDate", "xap:ModifyDate"),
    entries,
  };
}

function readInfo(info: unknown): MetadataEntry[] {
  return [...(asDict(info) ?? [])]
    .map(([key, value]) => ({ key: Buffer.from(key, "latin1").toString(), value: printed(value) }))
    .filter(({ value }) => value !== "");
}

function printed(value: unknown): string {
  if (typeof value === "number" || typeof value === "boolean") return String(value);
  return (asText(value) ?? asName(value) ?? "").replaceAll("\0", "").trim();
}

/** A date without a zone is taken as UTC. */
export function parseDate(text: string): string | undefined {
  const match = DATE.exec(text);
  if (!match) return undefined;
  const [, year, month = "01", day = "01", hour = "00", minute = "00", second = "00", zone = "+00", zoneMinute = "00"] =
    match;
  return toTimestamp(new Date(`${year}-${month}-${day}T${hour}:${minute}:${second}${zone}:${zoneMinute}`));
}
