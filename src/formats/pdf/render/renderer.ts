import { POINTS_PER_INCH } from "../../../model/geometry.ts";
import { messageOf, QuireError } from "../../../model/problem.ts";
import type { ImageFormat, RenderSize } from "../../../model/render.ts";
import { encodeImage } from "../../image/encode-image.ts";
import type { PdfDocument } from "../document.ts";
import { type Matrix, multiply } from "../matrix.ts";
import { GlyphCache } from "./glyph-cache.ts";
import { Layers } from "./layers.ts";
import { listOperators } from "./list-operators.ts";
import { DocumentCaches, PageEvaluator } from "./page-evaluator.ts";
import { OPERATORS, PageGraphics } from "./page-graphics.ts";
import { OPS, type Operators, OptionalContentConfig } from "./pdfjs.ts";
import { Picture } from "./picture.ts";

/** Most renders are the size of the last, and fresh memory is slow to touch. Large ones are not worth holding. */
const MAX_SPARE_PIXELS = 5_000_000;
let spareLayers: Layers | undefined;

/** Draws the pages of one document. */
export class Renderer {
  readonly #document: PdfDocument;
  readonly #caches = new DocumentCaches();
  readonly #glyphs = new GlyphCache();

  constructor(document: PdfDocument) {
    this.#document = document;
  }

  async render(pageNumber: number, size: RenderSize, format: ImageFormat): Promise<Uint8Array> {
    const page = this.#document.page(pageNumber);
    const evaluator = new PageEvaluator(this.#document, this.#caches);
    const scale = size.dpi / POINTS_PER_INCH;
    const layers = takeLayers(size);
    try {
      await listOperators(page, evaluator);
      await this.#draw(evaluator, layers, multiply(page.transform, [scale, 0, 0, scale, 0, 0]), scale);
    } catch (error) {
      if (error instanceof QuireError) throw error;
      throw new QuireError("MALFORMED", `Page ${pageNumber} cannot be drawn: ${messageOf(error)}`, { cause: error });
    }
    const image = await encodeImage(layers.merge(), format);
    if (size.width * size.height <= MAX_SPARE_PIXELS) spareLayers = layers;
    return image;
  }

  async #draw({ operators, objects }: PageEvaluator, layers: Layers, transform: Matrix, scale: number): Promise<void> {
    const documentObjects = this.#caches.objects;
    for (const id of operators.dependencies) {
      const store = id.startsWith("g_") ? documentObjects : objects;
      if (!store.has(id)) await new Promise<void>((resolve) => store.get(id, resolve));
    }
    const graphics = new PageGraphics({
      layers,
      glyphs: this.#glyphs,
      documentObjects,
      pageObjects: objects,
      optionalContentConfig: new OptionalContentConfig(
        this.#document.xref.pdfManager.pdfDocument.catalog.optionalContentConfig,
      ),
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

function takeLayers({ width, height }: RenderSize): Layers {
  const layers =
    spareLayers?.sheet.width === width && spareLayers.sheet.height === height ? spareLayers : new Layers(width, height);
  spareLayers = undefined;
  layers.clear();
  return layers;
}

function hasBlendModes({ fnArray, argsArray }: Operators): boolean {
  const blends = ([key, value]: [string, unknown]): boolean => key === "BM" && value !== "source-over";
  return fnArray.some(
    (operator, index) => operator === OPS.setGState && (argsArray[index] as [[string, unknown][]])[0].some(blends),
  );
}
