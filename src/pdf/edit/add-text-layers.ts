import type { PageText } from "../../model/page-content.ts";
import { QuireError } from "../../model/problem.ts";
import type { ReaderInput } from "../../model/reader.ts";
import { PdfDocument } from "../document.ts";
import { findFields } from "../forms/field-tree.ts";
import { allowsPageChanges, isSigned } from "../forms/signatures.ts";
import { resourcesOf } from "../page.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asDict, asList } from "../values.ts";
import { editPdf, refuseDynamicXfa } from "./edit-pdf.ts";
import { assign, freeName, indirect, NewStream, newDict } from "./objects.ts";
import { requirePermission } from "./protection.ts";
import { drawLayer } from "./text-layer/draw-layer.ts";
import { GlyphlessFont } from "./text-layer/glyphless-font.ts";
import { layWords } from "./text-layer/lay-words.ts";
import { LAYER_FONT_NAME } from "./text-layer/metrics.ts";
import { appendUpdate } from "./write/append-update.ts";
import { rewritePdf } from "./write/rewrite-pdf.ts";

/** Throws if the PDF may not be given text layers, which is worth knowing before OCR. */
export function requireLayerable(input: ReaderInput): Promise<unknown> {
  return editPdf(async () => openForLayers(input, []));
}

/** Gives a copy, encrypted as the original is, in which the words that OCR read lie unseen on their pages. */
export function addTextLayers(input: ReaderInput, texts: Map<number, PageText>): Promise<Uint8Array> {
  return editPdf(async () => {
    const { document, hasSignature } = openForLayers(input, [...texts.keys()]);
    const font = new GlyphlessFont();
    // Pages that shared their resources go on sharing them.
    const extended = new Map<Dict, Extended>();
    const changed = new Set<Dict>();
    for (const [number, text] of texts) {
      const words = layWords(text);
      if (words.length === 0) continue;
      const page = document.page(number);
      const own = resourcesOf(page, document.xref);
      const { resources, fontKey } = extended.get(own) ?? withFont(own, font.dict);
      extended.set(own, { resources, fontKey });
      // Drawn first, it is safe from any transform or clip that the page leaves in force.
      const layer = new NewStream(drawLayer(words, page.transform, font, fontKey));
      const contents = [layer, ...asList(page.dict.getArray("Contents"))];
      changed.add(assign(page.dict, { Resources: resources, Contents: contents }));
    }
    if (changed.size === 0) return input.bytes;
    font.embed();
    return hasSignature ? appendUpdate(input.bytes, document.xref, changed) : rewritePdf(document);
  });
}

function openForLayers(input: ReaderInput, pageNumbers: number[]): { document: PdfDocument; hasSignature: boolean } {
  const document = new PdfDocument(input.bytes, input.password, input.settings.limits);
  // Reading may repair the file, which replaces its objects, so all of it comes before the first change.
  for (const number of pageNumbers) {
    document.read(`Page ${number}`, () => document.page(number).dict.getArray("Contents"));
  }
  const fields = document.read("The form", () => findFields(document));
  requirePermission(document.xref, input.password, "adding text to its pages");
  refuseDynamicXfa(document);
  if (!allowsPageChanges(fields)) {
    throw new QuireError("FORBIDDEN", "The PDF is signed, and its signature allows no change to its pages.");
  }
  return { document, hasSignature: fields.some(isSigned) };
}

interface Extended {
  resources: Dict;
  fontKey: string;
}

function withFont(resources: Dict, font: Dict): Extended {
  const fonts = asDict(resources.get("Font"))?.clone() ?? newDict({});
  const fontKey = freeName(LAYER_FONT_NAME, fonts);
  fonts.set(fontKey, font);
  return { resources: indirect(assign(resources.clone(), { Font: fonts })), fontKey };
}
