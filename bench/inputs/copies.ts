import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FOLDER, place, type Sample, salted } from "../server.ts";

const FIXTURES = [
  "report.pdf",
  "form.pdf",
  "article.html",
  "briefing.pptx",
  "budget.xlsx",
  "handbook.docx",
  "message.eml",
  "bundle.zip",
];
const ZIP_END = { signature: 0x06054b50, bytes: 22 };

/** A folder's files but for JSON, in which a corpus keeps its truth. */
export function samplesIn(folder?: string): Sample[] {
  const entries = folder ? readdirSync(folder, { withFileTypes: true }) : [];
  const names = entries.filter((entry) => entry.isFile() && !/^\.|\.json$/.test(entry.name)).map(({ name }) => name);
  return (folder ? names : FIXTURES).map((name) => ({ name, bytes: readFileSync(join(folder ?? "fixtures", name)) }));
}

/** Fills a subfolder of the served one with `count` files, no two of which have the same bytes. */
export function placeCopies(subfolder: string, samples: Sample[], count: number): void {
  if (samples.length === 0) throw new Error(`There are no files to make "${subfolder}" of.`);
  mkdirSync(join(FOLDER, subfolder));
  for (let index = 0; index < count; index++) {
    const sample = samples[index % samples.length];
    const bytes = Buffer.from(salted(sample, Math.floor(index / samples.length)).bytes);
    // What follows a zip file's end must be declared as its comment.
    const end = sample.bytes.length - ZIP_END.bytes;
    if (end >= 0 && bytes.readUInt32LE(end) === ZIP_END.signature) {
      bytes.writeUInt16LE(bytes.length - sample.bytes.length, sample.bytes.length - 2);
    }
    place({ name: `${subfolder}/${String(index).padStart(6, "0")}-${sample.name}`, bytes });
  }
}
