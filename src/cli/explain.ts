import { writeFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { createServices } from "../documents/create-services.ts";
import { DocumentHandle } from "../documents/document-handle.ts";
import { pagesOf } from "../documents/page-handle.ts";
import { renderSize } from "../documents/render-size.ts";
import { Session } from "../documents/session.ts";
import type { Decision } from "../model/decision.ts";
import type { Rect } from "../model/geometry.ts";
import { QuireError } from "../model/problem.ts";
import type { OcrMode } from "../model/render.ts";
import { diskFile } from "../sources/disk-file.ts";
import type { ExplainedPage, Explanation } from "../workers/child/explain.ts";
import type { ExplainFlags } from "./explain-command.ts";
import { serviceOptions } from "./service-flags.ts";

const MAX_QUOTE_CHARS = 50;

export async function explainFile(path: string, flags: ExplainFlags): Promise<void> {
  const services = { ...(await createServices(serviceOptions(flags))), kept: undefined };
  try {
    const options = { password: flags.password, type: flags.type, ocr: flags.ocr.toUpperCase() as OcrMode };
    const file = diskFile(resolve(path), path, services.limits);
    const document = new DocumentHandle(new Session(services), file, options);
    const explanation = await document.run("explain", await choosePage(document, flags));
    const target = flags.image ?? `${basename(path)}.page-${flags.page}.png`;
    if (explanation.image) await writeFile(target, explanation.image);
    console.log(report(explanation) + (explanation.image ? `\n\nWrote ${target}` : ""));
  } finally {
    await services.pool.close();
  }
}

async function choosePage(
  document: DocumentHandle,
  { page: number, dpi }: ExplainFlags,
): Promise<ExplainedPage | null> {
  const pages = await pagesOf(document, number, number);
  if (!pages) return null;
  const page = pages.at(0);
  if (!page) {
    const { pageCount } = await document.summary();
    throw new QuireError("BAD_INPUT", `There is no page ${number}: the last is ${pageCount}.`);
  }
  const size = renderSize(await page.part("geometry"), { dpi }, document.session.services.limits);
  return { number, size, reading: await page.reading() };
}

function report({ decisions, elements, image }: Explanation): string {
  const choices = ["Decisions", ...(decisions.length > 0 ? decisions.map(decisionLine) : ["  none"])].join("\n");
  if (!image) return choices;
  const order = elements.map(
    ({ kind, text, box }, index) => `${String(index + 1).padStart(4)}  ${kind.padEnd(13)} ${where(text, box)}`,
  );
  return `${choices}\n\nReading order\n${order.join("\n")}`;
}

function decisionLine({ subject, isTaken, rule, text, box }: Decision): string {
  return `  ${isTaken ? "taken  " : "refused"}  ${subject.padEnd(8)} ${where(text, box)}: ${rule}`;
}

/** The document's text is quoted so that none of it can steer the terminal. */
function where(text: string, box: Rect | null | undefined): string {
  const line = text.replace(/[\s\p{Cc}]+/gu, " ").trim();
  const quote = line && `"${line.length > MAX_QUOTE_CHARS ? `${line.slice(0, MAX_QUOTE_CHARS)}…` : line}"`;
  const edges = box && `[${[box.x0, box.top, box.x1, box.bottom].map(Math.round).join(" ")}]`;
  return [edges, quote].filter(Boolean).join(" ");
}
