import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Worker as Thread } from "node:worker_threads";
import Tesseract from "tesseract.js";
import { QuireError } from "../model/problem.ts";
import type { ReaderSettings } from "../model/settings.ts";
import type { Grey } from "../pixels/grey.ts";
import { type ReadWord, toReadWords } from "./read-word.ts";
import { BUILT_IN_DATA, readTrainedData } from "./trained-data.ts";

type Languages = Pick<ReaderSettings, "ocrLanguages" | "ocrData">;
type Engine = Tesseract.Worker & { worker: Thread };

/** WebAssembly never gives memory back, so an engine that has had no work for this long is stopped. */
const IDLE_MS = 30_000;

const PARAMETERS = {
  tessedit_pageseg_mode: Tesseract.PSM.RAW_LINE,
  user_defined_dpi: "300",
  tessedit_do_invert: "0",
  paragraph_text_based: "0",
  debug_file: "/dev/null",
};

interface Running {
  engine: Promise<Engine>;
  jobCount: number;
  idleTimer?: NodeJS.Timeout;
}

const engines = new Map<string, Running>();

/** Reads an image of one line of text. */
export async function readWords(image: Grey, languages: Languages): Promise<ReadWord[]> {
  const key = JSON.stringify([languages.ocrLanguages, languages.ocrData]);
  const running = engines.get(key) ?? { engine: start(languages), jobCount: 0 };
  engines.set(key, running);
  clearTimeout(running.idleTimer);
  running.jobCount++;
  const engine = await running.engine;
  engine.worker.ref();
  try {
    const portableGreyMap = Buffer.concat([Buffer.from(`P5 ${image.width} ${image.height} 255\n`), image.data]);
    const { data } = await engine.recognize(portableGreyMap, {}, { text: false, blocks: true });
    const paragraphs = (data.blocks ?? []).flatMap((block) => block.paragraphs);
    return toReadWords(paragraphs.flatMap((paragraph) => paragraph.lines).flatMap((line) => line.words));
  } finally {
    if (--running.jobCount === 0) {
      engine.worker.unref();
      running.idleTimer = setTimeout(() => engines.delete(key) && engine.terminate(), IDLE_MS).unref();
    }
  }
}

/** tesseract.js reads all languages from one folder, so those from two are gathered in a third while it starts. */
async function start({ ocrLanguages, ocrData }: Languages): Promise<Engine> {
  const files = ocrLanguages.map((language) => readTrainedData(language, ocrData));
  if (ocrData === undefined) return startFrom(BUILT_IN_DATA, ocrLanguages);
  const folder = mkdtempSync(join(tmpdir(), "quire-ocr-"));
  try {
    // It tells packed data from plain by content.
    for (const [i, file] of files.entries()) writeFileSync(join(folder, `${ocrLanguages[i]}.traineddata.gz`), file);
    return await startFrom(folder, ocrLanguages);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

async function startFrom(langPath: string, languages: string[]): Promise<Engine> {
  const engine = await new Promise<Tesseract.Worker>((resolve, reject) => {
    // A failure is reported only to the handler: the promise never settles.
    const errorHandler = (cause: unknown): void =>
      reject(new QuireError("UNSUPPORTED_FORMAT", `OCR cannot load its data for ${languages.join(", ")}: ${cause}`));
    const options = { langPath, cacheMethod: "none", errorHandler };
    Tesseract.createWorker(languages, Tesseract.OEM.LSTM_ONLY, options).then(resolve, errorHandler);
  });
  await engine.setParameters(PARAMETERS);
  return engine as Engine;
}
