import { createRequire } from "node:module";
import type { Dict } from "../../pdfjs/core.ts";
import { EmbeddedFont } from "./embedded-font.ts";
import { openFont } from "./open-font.ts";
import type { Typeface } from "./typeface.ts";
import { visualRuns } from "./visual-runs.ts";

const BUILT_IN_FONT = "@expo-google-fonts/arimo/400Regular/Arimo_400Regular.ttf";

interface Run {
  text: string;
  font: EmbeddedFont;
  isRightToLeft: boolean;
}

/** The built-in font and then the configured ones: each letter is drawn by the first that has it. */
export class UnicodeTypeface implements Typeface {
  readonly #fonts: EmbeddedFont[];

  constructor(extraFiles: string[]) {
    const files = [createRequire(import.meta.url).resolve(BUILT_IN_FONT), ...extraFiles];
    this.#fonts = files.map((file, index) => new EmbeddedFont(openFont(file), `Embedded${index}`));
  }

  firstMissing(text: string): string | undefined {
    return [...text].find((letter) => letter !== "\n" && !this.#fonts.some((font) => font.covers(letter)));
  }

  width(text: string): number {
    return this.#runs(text).reduce((sum, run) => sum + run.font.width(run.text, run.isRightToLeft), 0);
  }

  show(text: string, size: number, fonts: Dict): string {
    return this.#runs(text)
      .map((run) => run.font.show(run.text, run.isRightToLeft, size, fonts))
      .join("\n");
  }

  embed(): void {
    for (const font of this.#fonts) if (font.isUsed) font.embed();
  }

  /** From left to right. */
  #runs(line: string): Run[] {
    return visualRuns(line).flatMap(({ text, isRightToLeft }) => {
      const runs: Run[] = [];
      for (const letter of text) {
        const last = runs.at(-1);
        // Marks, joiners and spaces stay in the font of the letter before them, so that it is shaped as one piece.
        const staysWithLast = last && /[\p{M}\p{Cf} ]/u.test(letter) && last.font.covers(letter);
        const font = staysWithLast ? last.font : (this.#fonts.find((each) => each.covers(letter)) ?? this.#fonts[0]);
        if (last?.font === font) last.text += letter;
        else runs.push({ text: letter, font, isRightToLeft });
      }
      return isRightToLeft ? runs.reverse() : runs;
    });
  }
}
