import { QuireError } from "../model/problem.ts";
import { DEFAULT_RENDER } from "../model/render.ts";
import { type Image, imageOf, type WantedImage } from "./image.ts";
import { omit, reportOmitted } from "./omissions.ts";
import { type PageHandle, pagesOf } from "./page-handle.ts";
import { type FigureHandle, placeOf } from "./parts.ts";

export type SignImage = (image: Image) => Promise<string>;

/** Null for a picture that Quire cannot draw. */
export async function figureImage(figure: FigureHandle, wanted: WantedImage): Promise<Image | null> {
  const page = await pageOf(figure);
  return page ? imageOf(page, wanted, figure.source.kind === "page" ? (figure.box ?? undefined) : undefined) : null;
}

/** A damaged picture has no URL, and the text around it is still worth having. */
export function figureUrlsOf(figures: FigureHandle[], sign: SignImage): Promise<(string | null)[]> {
  return Promise.all(
    figures.map(async (figure) => {
      const image = await figureImage(figure, DEFAULT_RENDER).catch((error: unknown) => {
        omit(error, placeOf(figure));
      });
      return image ? sign(image) : null;
    }),
  );
}

/** Its labels, or what OCR finds in a raster picture. */
export async function figureText(figure: FigureHandle): Promise<string | null> {
  const { source, labels, box, document } = figure;
  const isRaster = source.kind === "asset" || (source.kind === "page" && source.isRaster);
  const page = isRaster && document.ocr !== "OFF" ? await pageOf(figure) : undefined;
  if (!page) return labels || null;
  if (source.kind !== "page" || !box) return (await page.read("text")).text || labels || null;
  const recognized = await document.run("recognizedText", box);
  reportOmitted(recognized, placeOf(figure));
  return recognized.text || labels || null;
}

/** The page that it stands on, or the one page of its own image file. */
async function pageOf({ source, box, document }: FigureHandle): Promise<PageHandle | undefined> {
  if (source.kind === "page") return box ? (await pagesOf(document, box.pageNumber, box.pageNumber))?.[0] : undefined;
  if (source.kind !== "asset") return undefined;
  try {
    return (await pagesOf(document.asset(source.id), 1, 1))?.[0];
  } catch (error) {
    if (error instanceof QuireError && error.code === "UNSUPPORTED_FORMAT") return undefined;
    throw error;
  }
}
