import type { Limits } from "../../model/limits.ts";
import { QuireError } from "../../model/problem.ts";
import { type Pixels, type Samples, samplesOf } from "../../pixels/pixels.ts";
import { type Placement, resample } from "../../pixels/resample.ts";
import { type CoreImage, ImageKind } from "../pdfjs/drawing.ts";

/** Pixels of a masked image, each way, for one of the render. */
const MAX_MASK_DETAIL = 3;
/** From this enlargement on, as in a barcode or a heat map, pixels are meant as squares. */
const BLOCKY_SCALE = 4;
const RGB = 0xffffff;
const CHANNELS: Record<string, 1 | 3> = { DeviceGray: 1, DeviceRGB: 3 };

/** A large image of a page, which is decoded only when the size that it is shown at is known. */
export class Picture {
  readonly #image: CoreImage;
  readonly #opacity?: CoreImage;
  readonly #limits: Limits;
  #last?: { key: string; pixels: Promise<Pixels | null> };

  constructor(image: CoreImage, limits: Limits) {
    this.#image = image;
    this.#limits = limits;
    // Apart, an image and its soft mask can each take a native decoder and keep its own resolution.
    if (image.smask && !image.smask.matte) [this.#opacity, image.smask] = [image.smask, undefined];
  }

  get width(): number {
    return this.#image.width;
  }

  get height(): number {
    return this.#image.height;
  }

  isBlockyAt(width: number, height: number): boolean {
    return !this.#image.interpolate && width >= BLOCKY_SCALE * this.width && height >= BLOCKY_SCALE * this.height;
  }

  /** Null when the data is too damaged to show. */
  decode(placement: Placement): Promise<Pixels | null> {
    // An image that tiles a page is shown many times at one size.
    const key = JSON.stringify(placement);
    if (this.#last?.key !== key) this.#last = { key, pixels: this.#decode(placement) };
    return this.#last.pixels;
  }

  async #decode(placement: Placement): Promise<Pixels | null> {
    const isBlocky = this.isBlockyAt(placement.width, placement.height);
    if (!this.#opacity) return decodeAt(this.#image, { ...placement, isBlocky }, this.#limits);
    // They are joined before the last reduction, or the colour of hidden pixels would bleed into the edges.
    const width = Math.min(Math.max(this.width, this.#opacity.width), placement.width * MAX_MASK_DETAIL);
    const height = Math.min(Math.max(this.height, this.#opacity.height), placement.height * MAX_MASK_DETAIL);
    const colours = await decodeAt(this.#image, { width, height }, this.#limits);
    if (!colours) return null;
    const opacity = await decodeAt(this.#opacity, { width, height }, this.#limits);
    if (opacity)
      for (let i = 0; i < width * height; i++) colours.data[i] = (colours.data[i] & RGB) | (opacity.data[i] << 24);
    return resample(samplesOf(colours), placement, this.#limits);
  }
}

async function decodeAt(image: CoreImage, placement: Placement, limits: Limits): Promise<Pixels | null> {
  // pdf.js's JPEG decoder is slow, but forgives more.
  for (const read of [plainJpegOf, decodeSamples]) {
    try {
      const source = await read(image);
      if (source) return await resample(source, placement, limits);
    } catch (error) {
      if (error instanceof QuireError) throw error;
    }
  }
  return null;
}

/** The channel count of an image whose samples are its colours, with nothing masked. */
function plainChannelsOf(image: CoreImage): 1 | 3 | undefined {
  return image.bpc !== 8 || image.needsDecode || image.smask || image.mask
    ? undefined
    : CHANNELS[image.colorSpace.name];
}

function plainJpegOf(image: CoreImage): Uint8Array | null {
  const { jpegOptions } = image.image;
  return jpegOptions && jpegOptions.colorTransform !== 0 && plainChannelsOf(image) ? (image.image.bytes ?? null) : null;
}

async function decodeSamples(image: CoreImage): Promise<Samples> {
  const plainChannels = image.image.jpegOptions ? undefined : plainChannelsOf(image);
  if (plainChannels) {
    const { width, height } = image;
    const data = await image.getImageBytes(width * height * plainChannels, { internal: true });
    return padded({ width, height, channels: plainChannels, data });
  }
  const { width, height, kind, data } = await image.createImageData();
  if (kind === ImageKind.GRAYSCALE_1BPP) return { width, height, channels: 1, data: unpackBits(data, width, height) };
  return padded({ width, height, channels: kind === ImageKind.RGB_24BPP ? 3 : 4, data });
}

/** An image whose data ends early is shown as far as it goes. */
function padded(samples: Samples): Samples {
  const length = samples.width * samples.height * samples.channels;
  if (samples.data.length >= length) return { ...samples, data: samples.data.subarray(0, length) };
  const data = new Uint8Array(length).fill(0xff);
  data.set(samples.data);
  return { ...samples, data };
}

function unpackBits(bits: ArrayLike<number>, width: number, height: number): Uint8Array {
  const rowBytes = Math.ceil(width / 8);
  const grey = new Uint8Array(width * height).fill(0xff);
  for (let y = 0; y < Math.min(height, Math.floor(bits.length / rowBytes)); y++) {
    for (let x = 0; x < width; x += 8) {
      const byte = bits[y * rowBytes + (x >> 3)];
      if (byte === 0xff) continue;
      for (let bit = Math.min(8, width - x) - 1; bit >= 0; bit--)
        grey[y * width + x + bit] = -((byte >> (7 - bit)) & 1);
    }
  }
  return grey;
}
