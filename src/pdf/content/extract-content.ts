import { buildWords } from "../../layout/words/build-words.ts";
import { GlyphList } from "../../layout/words/glyph-list.ts";
import { Overprints } from "../../layout/words/overprints.ts";
import { showWords } from "../../layout/words/show-words.ts";
import type { PageContent } from "../../model/page-content.ts";
import type { PdfDocument } from "../document.ts";
import { Lexer } from "../lexer.ts";
import { resourcesOf } from "../page.ts";
import type { XRef } from "../pdfjs/core.ts";
import { overlayOf } from "./appearances.ts";
import { GraphicsState } from "./graphics-state.ts";
import { type DocumentContext, Interpreter, type Workspace } from "./interpreter.ts";
import { Layers } from "./layers.ts";
import { pageBytes } from "./page-bytes.ts";
import { Path } from "./path.ts";
import { Resources } from "./resources.ts";
import { XObjects } from "./xobjects.ts";

/** Extraction never yields, so one workspace serves the whole process. */
const workspace: Workspace = {
  lexer: new Lexer(),
  path: new Path(),
  glyphs: new GlyphList(),
  overprints: new Overprints(),
};

const contexts = new WeakMap<XRef, DocumentContext>();

/** Gives the words that a reader is shown, or all that are drawn, whatever hides them. */
export function extractContent(
  document: PdfDocument,
  pageNumber: number,
  reading: "shown" | "drawn" = "shown",
): PageContent {
  const page = document.page(pageNumber);
  const context = contextOf(document);
  const { width, height } = page.geometry;
  const initialState = (): GraphicsState =>
    new GraphicsState(page.transform, { x0: 0, top: 0, x1: width, bottom: height });
  const resources = new Resources(resourcesOf(page, document.xref));
  const interpreter = new Interpreter(workspace, context, initialState(), resources);
  try {
    interpreter.run(pageBytes(page, document));
    if (interpreter.damage) throw new Error(interpreter.damage);
    interpreter.state = initialState();
    const { appearances, covers, areas, fields } = overlayOf(page, document.catalog, context);
    for (const cover of covers) interpreter.drawCover(cover);
    for (const appearance of appearances) interpreter.drawForm(appearance);
    const { shapes, coats } = interpreter;
    const { images, markedShapes, forms, letterShapes } = shapes;
    const { words, rules, fills, drawings } =
      reading === "shown"
        ? showWords(workspace.glyphs, { ...shapes, width, height, coats: coats.all, areas, fields })
        : { ...shapes, words: buildWords(workspace.glyphs) };
    const links = areas.flatMap(({ decoration: { url }, ...area }) => (url ? { ...area, url } : []));
    const drawn = { rules, fills, drawings, images, markedShapes, forms, letterShapes };
    return { pageNumber, width, height, words, ...drawn, links };
  } finally {
    workspace.glyphs = workspace.glyphs.recycled();
    workspace.overprints.clear();
    workspace.path = workspace.path.recycled();
    workspace.lexer.release();
    context.xobjects.trim();
  }
}

function contextOf({ xref, catalog, limits }: PdfDocument): DocumentContext {
  let context = contexts.get(xref);
  if (!context) {
    context = { limits, layers: new Layers(catalog), xobjects: new XObjects(xref) };
    contexts.set(xref, context);
  }
  return context;
}
