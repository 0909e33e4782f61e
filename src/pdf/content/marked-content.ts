import type { GlyphList } from "../../layout/words/glyph-list.ts";
import { replaceText } from "../../layout/words/replace-text.ts";
import type { Artifact } from "../../model/page-content.ts";
import { type Lexer, NAME, NUMBER, STRING } from "../lexer.ts";
import { stringToPDFString } from "../pdfjs/core.ts";
import { asDict, asName, asNumber, asText } from "../values.ts";
import type { Layers } from "./layers.ts";
import type { Resources } from "./resources.ts";

export interface Mark {
  id: number;
  artifact: Artifact | null;
  isHidden: boolean;
  actualText: string | undefined;
  firstGlyph: number;
}

const ARTIFACTS = new Map<string | undefined, Artifact>([
  ["Watermark", "watermark"],
  ["Header", "header"],
  ["Footer", "footer"],
]);
const UNMARKED: Mark = { id: -1, artifact: null, isHidden: false, actualText: undefined, firstGlyph: 0 };

/** The open BMC and BDC sequences, which tag content, hide it, or say what text it stands for. */
export class MarkedContent {
  current = UNMARKED;
  readonly #outer: Mark[] = [];
  readonly #glyphs: GlyphList;
  readonly #layers: Layers;

  constructor(glyphs: GlyphList, layers: Layers) {
    this.#glyphs = glyphs;
    this.#layers = layers;
  }

  get depth(): number {
    return this.#outer.length;
  }

  /** The operands are a tag, then any properties, in line or by name. Ids within a form are not the page's. */
  begin(lexer: Lexer, resources: Resources, isInForm: boolean): void {
    const { id, artifact, isHidden } = this.current;
    const mark: Mark = { id, artifact, isHidden, actualText: undefined, firstGlyph: this.#glyphs.count };
    let subtype: string | undefined;
    if (lexer.count === 2 && lexer.kinds[1] === NAME) {
      const properties = asDict(resources.get("Properties", lexer.stringAt(1)));
      mark.isHidden ||= lexer.stringAt(0) === "OC" && this.#layers.hides(properties);
      mark.id = asNumber(properties?.get("MCID")) ?? id;
      mark.actualText = asText(properties?.get("ActualText"));
      subtype = asName(properties?.get("Subtype"));
    }
    for (let key = 2; key + 1 < lexer.count; key++) {
      if (lexer.kinds[key] !== NAME) continue;
      const kind = lexer.kinds[key + 1];
      if (kind === NUMBER && lexer.stringAt(key) === "MCID") mark.id = lexer.numbers[key + 1] | 0;
      if (kind === NAME && lexer.stringAt(key) === "Subtype") subtype = lexer.stringAt(key + 1);
      if (kind === STRING && lexer.stringAt(key) === "ActualText") {
        mark.actualText = stringToPDFString(lexer.stringAt(key + 1));
      }
    }
    if (lexer.count > 0 && lexer.stringAt(0) === "Artifact")
      mark.artifact = ARTIFACTS.get(subtype) ?? artifact ?? "other";
    if (isInForm) mark.id = id;
    this.#outer.push(this.current);
    this.current = mark;
  }

  end(): void {
    const { actualText, firstGlyph } = this.current;
    if (actualText !== undefined) replaceText(this.#glyphs, firstGlyph, actualText);
    this.current = this.#outer.pop() ?? UNMARKED;
  }
}
