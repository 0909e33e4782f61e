import type { Rect } from "../../model/geometry.ts";
import { inherited, lineageOf } from "../page.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asName, asNumber, asText } from "../values.ts";
import type { Form } from "./xobjects.ts";

const MULTILINE = 1 << 12;
const PASSWORD = 1 << 13;
const PADDING = 2;
const USUAL_SIZE = 10;
/** In ems. */
const USUAL_ADVANCE = 0.5;
const LEADING = 1.2;
const HALF_LETTER_HEIGHT = 0.3;

/** For a text field or typed note that leaves it to the viewer to draw its text. `rect` is in the PDF's own space. */
export function typedAppearance(annotation: Dict, rect: Rect): Form | undefined {
  const lineage = lineageOf(annotation);
  const flags = asNumber(inherited(lineage, "Ff")) ?? 0;
  const isNote = asName(annotation.get("Subtype")) === "FreeText";
  const isTextField = asName(inherited(lineage, "FT")) === "Tx" && (flags & PASSWORD) === 0;
  const text = asText(isNote ? annotation.get("Contents") : isTextField && inherited(lineage, "V"));
  if (!text) return undefined;
  const size = Number(/([\d.]{1,8})\s+Tf/.exec(asText(inherited(lineage, "DA")) ?? "")?.[1]) || USUAL_SIZE;
  const wraps = isNote || (flags & MULTILINE) !== 0;
  const lines = wraps ? wrap(text, (rect.x1 - rect.x0) / (size * USUAL_ADVANCE)) : [text];
  const y = wraps ? rect.bottom - size : (rect.top + rect.bottom) / 2 - size * HALF_LETTER_HEIGHT;
  const bytes = new TextEncoder().encode(
    `BT /Helv ${size} Tf ${size * LEADING} TL ${lines.map(showLine).join(" T* ")} ET`,
  );
  return { bytes, matrix: [1, 0, 0, 1, rect.x0 + PADDING, y], box: undefined, resources: undefined, isGroup: false };
}

function wrap(text: string, columns: number): string[] {
  return text.split(/\r\n?|\n/).flatMap((paragraph) => {
    const lines: string[] = [];
    for (const word of paragraph.split(" ")) {
      if (lines.length > 0 && lines[lines.length - 1].length + word.length < columns)
        lines[lines.length - 1] += ` ${word}`;
      else lines.push(word);
    }
    return lines;
  });
}

/** An ASCII stand-in gives the widths, and ActualText the letters. */
function showLine(line: string): string {
  const actual = Buffer.from(`\ufeff${line}`, "utf16le").swap16().toString("hex");
  return `/Span <</ActualText <${actual}>>> BDC <${Buffer.from(line.replace(/[^ -~]/g, "n")).toString("hex")}> Tj EMC`;
}
