import { Command } from "commander";
import { OCR_MODES } from "../model/render.ts";
import { flag, parseAmount, wholeNumber } from "./flags.ts";
import { type ServiceFlags, withReadingFlags } from "./service-flags.ts";

const MAX_PAGE = 2 ** 31 - 1;

export interface ExplainFlags extends ServiceFlags {
  page: number;
  image?: string;
  dpi: number;
  password?: string;
  type?: string;
  ocr: string;
}

export function explainCommand(): Command {
  const command = new Command("explain")
    .description("show how a page was read, and why; for a web page, what its article leaves out")
    .argument("<file>", "a PDF, an image or a web page")
    .addOption(flag("--page <number>", "the page to explain").default(1).argParser(wholeNumber(1, MAX_PAGE)))
    .addOption(flag("--image <file>", "where to write the page's picture (default: NAME.page-N.png, here)"))
    .addOption(flag("--dpi <n>", "the picture's resolution").default(150).argParser(parseAmount))
    .addOption(flag("--password <text>", "opens a locked PDF"))
    .addOption(flag("--type <extension>", "the file's type, where its name and content do not tell"))
    .addOption(
      flag("--ocr <mode>", "when to read by OCR")
        .choices(OCR_MODES.map((mode) => mode.toLowerCase()))
        .default("auto"),
    )
    .action(async (file: string, flags: ExplainFlags) => (await import("./explain.ts")).explainFile(file, flags));
  return withReadingFlags(command);
}
