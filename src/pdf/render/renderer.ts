import { LRUCache } from "lru-cache";
import { POINTS_PER_INCH } from "../../model/geometry.ts";
import { messageOf, QuireError } from "../../model/problem.ts";
import type { ImageFormat, RenderSize } from "../../model/render.ts";
import { encodeImage } from "../../pixels/encode-image.ts";
import type { PdfDocument } from "../document.ts";
import { type Matrix, multiply } from "../matrix.ts";
import { OPS, type Operators, OptionalContentConfig } from "../pdfjs/drawing.ts";
import { GlyphCache } from "./glyph-cache.ts";
import { Layers } from "./layers.ts";
import { findDrawing, listOperators } from "./list-operators.ts";
import { DocumentCaches, PageEvaluator } from "./page-evaluator.ts";
import { OPERATORS, PageGraphics } from "./page-graphics.ts";
import { Picture } from "./picture.ts";

/** Pages come in few sizes, and fresh memory is slow to touch and brings on garbage collection. */
const MAX_SPARE_PIXELS = 7_000_000;
const spareLayers = new LRUCache<string, Layers>({
  maxSize: MAX_SPARE_PIXELS,
  sizeCalculation: ({ sheet }) => sheet.data.length,
});

/** Draws the pages of one document. */
export class Renderer {
  readonly #document: PdfDocument;
  #caches = new DocumentCaches();
  readonly #glyphs = new GlyphCache();

  constructor(document: PdfDocument) {
    this.#document = document;
  }

  async render(pageNumber: number, size: RenderSize, format: ImageFormat): Promise<Uint8Array> {
    const drawing = this.#document.read(`Page ${pageNumber}`, () => findDrawing(this.#document, pageNumber));
    const evaluator = new PageEvaluator(this.#document, this.#caches);
    const scale = size.dpi / POINTS_PER_INCH;
    const layers = takeLayers(size);
    try {
      await listOperators(drawing, evaluator);
      await this.#draw(evaluator, layers, multiply(drawing.transform, [scale, 0, 0, scale, 0, 0]), scale);
    } catch (error) {
      // A font that was refused or half loaded would pass for a damaged one next time, and be left out.
      this.#caches = new DocumentCaches();
      if (error instanceof QuireError) throw error;
      throw new QuireError("MALFORMED", `Page ${pageNumber} cannot be drawn: ${messageOf(error)}`, { cause: error });
    }
    const image = await encodeImage(layers.merge(), format);
    spareLayers.set(keyOf(size), layers);
    return image;
  }

  async #draw(evaluator: PageEvaluator, layers: Layers, transform: Matrix, scale: number): Promise<void> {
    const { operators, objects } = evaluator;
    const documentObjects = this.#caches.objects;
    for (const id of operators.dependencies) {
      const store = id.startsWith("g_") ? documentObjects : objects;
      if (!store.has(id)) await new Promise<void>((resolve) => store.get(id, resolve));
    }
    evaluator.ensureNotTerminated();
    const graphics = new PageGraphics({
      layers,
      glyphs: this.#glyphs,
      documentObjects,
      pageObjects: objects,
      optionalContentConfig: new OptionalContentConfig(
        this.#document.xref.pdfManager.pdfDocument.catalog.optionalContentConfig,
      ),
      charge: (count) => evaluator.charge(count),
      hasBlendModes: hasBlendModes(operators),
    });
    graphics.beginDrawing({ viewport: { transform, scale }, background: "transparent" });
    for (let index = 0; index < operators.fnArray.length; index++) {
      const args = operators.argsArray[index] ?? [];
      if (args[0] instanceof Picture) await graphics.paintPicture(index, args[0]);
      else OPERATORS[operators.fnArray[index]]?.call(graphics, index, ...args);
    }
    graphics.endDrawing();
  }
}

function takeLayers(size: RenderSize): Layers {
  const layers = spareLayers.get(keyOf(size)) ?? new Layers(size.width, size.height);
  spareLayers.delete(keyOf(size));
  layers.clear();
  return layers;
}

function keyOf({ width, height }: RenderSize): string {
  return `${width}x${height}`;
}

function hasBlendModes({ fnArray, argsArray }: Operators): boolean {
  const blends = ([key, value]: [string, unknown]): boolean => key === "BM" && value !== "source-over";
  return fnArray.some(
    (operator, index) => operator === OPS.setGState && (argsArray[index] as [[string, unknown][]])[0].some(blends),
  );
}
