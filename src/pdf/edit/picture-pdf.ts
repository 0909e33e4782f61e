import type { PageText } from "../../model/page-content.ts";
import { type Matrix, multiply } from "../matrix.ts";
import { describePage } from "../page.ts";
import { assign, indirect, NewStream, name, newDict, op } from "./objects.ts";
import { drawLayer } from "./text-layer/draw-layer.ts";
import { GlyphlessFont } from "./text-layer/glyphless-font.ts";
import { layWords } from "./text-layer/lay-words.ts";
import { LAYER_FONT_NAME } from "./text-layer/metrics.ts";
import { writePdf } from "./write/write-pdf.ts";

const VERSION = 1.7;
const PNG_PREDICTORS = 15;
const DEVICE_SPACES: Record<number, string> = { 1: "DeviceGray", 3: "DeviceRGB", 4: "DeviceCMYK" };

/** For each EXIF orientation, how the unit square is turned or flipped to stand upright. */
const ORIENTATIONS: Record<number, Matrix> = {
  1: [1, 0, 0, 1, 0, 0],
  2: [-1, 0, 0, 1, 1, 0],
  3: [-1, 0, 0, -1, 1, 1],
  4: [1, 0, 0, -1, 0, 1],
  5: [0, -1, -1, 0, 1, 1],
  6: [0, -1, 1, 0, 0, 1],
  7: [0, 1, 1, 0, 0, 0],
  8: [0, 1, -1, 0, 1, 0],
};

/** A page of an image file, encoded in a way that a PDF can hold. */
export interface PagePicture {
  /** In points, upright. */
  page: { width: number; height: number };
  /** A whole JPEG file, or the compressed rows of a PNG. */
  encoding: "jpeg" | "png";
  bytes: Uint8Array;
  /** In pixels, as encoded. */
  width: number;
  height: number;
  channels: number;
  bitsPerSample: number;
  /** As EXIF numbers it. */
  orientation: number;
  isInverted?: boolean;
  iccProfile?: Uint8Array;
}

/** A PDF with each picture as a page, and on it, unseen, the words that OCR read. */
export function picturePdf(pictures: PagePicture[], texts: Map<number, PageText>): Promise<Uint8Array> {
  const font = new GlyphlessFont();
  const tree = indirect(newDict({ Type: name("Pages"), Count: pictures.length }));
  const pages = pictures.map((picture, index) => {
    const { width, height } = picture.page;
    const dict = indirect(newDict({ Type: name("Page"), Parent: tree, MediaBox: [0, 0, width, height] }));
    const text = texts.get(index + 1);
    const { transform } = describePage(dict, index + 1);
    const layer = drawLayer(text ? layWords(text) : [], transform, font, LAYER_FONT_NAME);
    const placement = multiply(ORIENTATIONS[picture.orientation] ?? ORIENTATIONS[1], [width, 0, 0, height, 0, 0]);
    return assign(dict, {
      Resources: newDict({
        Font: newDict({ [LAYER_FONT_NAME]: font.dict }),
        XObject: newDict({ Picture: imageOf(picture) }),
      }),
      Contents: new NewStream(`${layer}q ${op("cm", ...placement)} /Picture Do Q`),
    });
  });
  font.embed();
  const catalog = newDict({ Type: name("Catalog"), Pages: assign(tree, { Kids: pages }) });
  return writePdf(catalog, undefined, { version: VERSION, packsObjects: true });
}

function imageOf(picture: PagePicture): NewStream {
  const { bytes, width, height, channels, bitsPerSample, iccProfile } = picture;
  const isJpeg = picture.encoding === "jpeg";
  const rows = { Predictor: PNG_PREDICTORS, Colors: channels, BitsPerComponent: bitsPerSample, Columns: width };
  return new NewStream(bytes, {
    Type: name("XObject"),
    Subtype: name("Image"),
    Width: width,
    Height: height,
    BitsPerComponent: bitsPerSample,
    ColorSpace: iccProfile
      ? [name("ICCBased"), new NewStream(iccProfile, { N: channels })]
      : name(DEVICE_SPACES[channels]),
    Decode: picture.isInverted ? Array.from({ length: channels }, () => [1, 0]).flat() : undefined,
    Filter: name(isJpeg ? "DCTDecode" : "FlateDecode"),
    DecodeParms: isJpeg ? undefined : newDict(rows),
  });
}
