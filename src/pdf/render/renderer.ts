import { POINTS_PER_INCH } from "../../model/geometry.ts";
import { messageOf, QuireError } from "../../model/problem.ts";
import type { RenderOptions } from "../../model/reader.ts";
import type { ImageFormat, RenderSize } from "../../model/render.ts";
import { encodeImage } from "../../pixels/encode-image.ts";
import type { PdfDocument } from "../document.ts";
import { multiply } from "../matrix.ts";
import { drawPage } from "../pdfjs/drawing/draw-page.ts";
import { findDrawing } from "../pdfjs/drawing/list-operators.ts";
import { DocumentCaches } from "../pdfjs/drawing/page-evaluator.ts";
import { giveBack, takeBacking } from "./backing.ts";
import { GlyphCache } from "./glyph-cache.ts";
import { Surface } from "./surface.ts";

/** Draws the pages of one document. */
export class Renderer {
  readonly #document: PdfDocument;
  #caches = new DocumentCaches();
  readonly #glyphs = new GlyphCache();

  constructor(document: PdfDocument) {
    this.#document = document;
  }

  async render(
    pageNumber: number,
    size: RenderSize,
    format: ImageFormat,
    { area, onOmitted, withoutText = false }: RenderOptions = {},
  ): Promise<Uint8Array> {
    const document = this.#document;
    const drawing = document.read(`Page ${pageNumber}`, () => findDrawing(document, pageNumber));
    const scale = size.dpi / POINTS_PER_INCH;
    const [left, top] = area ? [area.x0 * scale, area.top * scale] : [0, 0];
    const backing = takeBacking(size.width, size.height);
    const surface = new Surface(size.width, size.height, backing);
    try {
      await drawPage({
        document,
        drawing,
        caches: this.#caches,
        glyphs: this.#glyphs,
        surface,
        transform: multiply(drawing.page.transform, [scale, 0, 0, scale, -left, -top]),
        scale,
        withoutText,
        onDamage: (reason) =>
          onOmitted?.({ code: "MALFORMED", message: `A picture on page ${pageNumber} cannot be drawn: ${reason}` }),
      });
    } catch (error) {
      // A font that was refused or half loaded would pass for a damaged one next time, and be left out.
      this.#caches = new DocumentCaches();
      if (error instanceof QuireError) throw error;
      throw new QuireError("MALFORMED", `Page ${pageNumber} cannot be drawn: ${messageOf(error)}`, { cause: error });
    }
    const image = await encodeImage(surface.merge(), format);
    giveBack(backing);
    return image;
  }
}
