import { Command } from "commander";
import { OCR_MODES } from "../model/render.ts";
import type { ExtractFlags } from "./extract/extract.ts";
import { parsePageRanges } from "./extract/page-ranges.ts";
import { flag, wholeNumber } from "./flags.ts";
import { withReadingFlags } from "./service-flags.ts";

const MAX_DPI = 2400;
const MAX_CHARS = 2 ** 31 - 1;

export function extractCommand(): Command {
  const command = new Command("extract")
    .description("convert files to text, Markdown, JSON, chunks, CSV or page images")
    .argument("[inputs...]", "files and folders; - or none reads stdin")
    .addOption(
      flag("--to <format>", "csv gives the tables")
        .choices(["text", "markdown", "json", "chunks", "csv", "png"])
        .default("text"),
    )
    .addOption(flag("--out <dir>", "write files there, and not to stdout"))
    .addOption(flag("--pages <ranges>", "such as 1-3,7,10-").argParser(parsePageRanges))
    .addOption(flag("--password <text>", "opens locked PDFs"))
    .addOption(flag("--type <extension>", "for input whose type neither content nor name shows"))
    .addOption(
      flag("--ocr <mode>", "when to use OCR")
        .choices(OCR_MODES.map((mode) => mode.toLowerCase()))
        .default("auto"),
    )
    .addOption(flag("--dpi <number>", "of page images").default(150).argParser(wholeNumber(1, MAX_DPI)))
    .addOption(
      flag("--chunk-chars <n>", "the longest that a chunk may be (default: 2000)").argParser(wholeNumber(1, MAX_CHARS)),
    )
    .addOption(
      flag("--chunk-overlap <n>", "the most that a chunk repeats from the one before (default: 0)").argParser(
        wholeNumber(0, MAX_CHARS),
      ),
    )
    .addOption(flag("--data <dir>", "keep OCR and file-filter output there, for later runs (default: nowhere)"))
    .action(async (inputs: string[], flags: ExtractFlags) => {
      if (inputs.length === 0 && process.stdin.isTTY) command.help({ error: true });
      await (await import("./extract/extract.ts")).extract(inputs.length > 0 ? inputs : ["-"], flags);
    });
  return withReadingFlags(command);
}
