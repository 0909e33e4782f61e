import type { FileFilter } from "./file-filter.ts";
import { DEFAULT_LIMITS, type Limits } from "./limits.ts";

/** What every worker is started with. */
export interface ReaderSettings {
  limits: Limits;
  /** Tesseract language codes. */
  ocrLanguages: string[];
  /** The folder with their trained data. English is built in. */
  ocrData?: string;
  /** Font files for form values that the built-in font cannot draw. */
  formFonts: string[];
  filters: FileFilter[];
}

export const DEFAULT_READER_SETTINGS: ReaderSettings = {
  limits: DEFAULT_LIMITS,
  ocrLanguages: ["eng"],
  formFonts: [],
  filters: [],
};
