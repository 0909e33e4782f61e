import type { Limits } from "../../../model/limits.ts";
import { messageOf, QuireError } from "../../../model/problem.ts";
import { type Pixels, type Samples, samplesOf } from "../../../pixels/pixels.ts";
import { type Placement, resample } from "../../../pixels/resample.ts";
import { decodeSamples, plainJpegOf, reducedImage } from "./image-samples.ts";
import type { CoreImage, ImageSamples } from "./names.ts";
import { type OnDamage, placeholder } from "./placeholder.ts";

/** Pixels of a masked image, each way, for one of the render. */
const MAX_MASK_DETAIL = 2;
/** From this enlargement on, as in a barcode or a heat map, pixels are meant as squares. */
export const BLOCKY_SCALE = 4;
const RGB = 0xffffff;
/** Many writers leave out a last row or two, which nobody misses. */
const MAX_UNNOTICED_ROWS = 2;

/** A large image of a page, which is decoded only when the size that it is shown at is known. */
export class Picture {
  /** Set once its data has proved too damaged to show. */
  standIn?: ImageSamples;
  readonly #image: CoreImage;
  readonly #opacity?: CoreImage;
  readonly #limits: Limits;
  readonly #onDamage: OnDamage;
  #last?: { key: string; pixels: Pixels };

  constructor(image: CoreImage, limits: Limits, onDamage: OnDamage) {
    this.#image = image;
    this.#limits = limits;
    this.#onDamage = onDamage;
    // Apart, an image and its soft mask can each take a native decoder and keep its own resolution.
    if (image.smask && !image.smask.matte) [this.#opacity, image.smask] = [image.smask, undefined];
  }

  get width(): number {
    return Math.max(this.#image.width, this.#opacity?.width ?? 0);
  }

  get height(): number {
    return Math.max(this.#image.height, this.#opacity?.height ?? 0);
  }

  isBlockyAt(width: number, height: number): boolean {
    return !this.#image.interpolate && width >= BLOCKY_SCALE * this.width && height >= BLOCKY_SCALE * this.height;
  }

  /** Undefined when `standIn` is to be shown instead. */
  async decode(placement: Placement): Promise<Pixels | undefined> {
    if (this.standIn) return undefined;
    // An image that tiles a page is shown many times at one size.
    const key = JSON.stringify(placement);
    try {
      if (this.#last?.key !== key) this.#last = { key, pixels: await this.#decodeMasked(placement) };
      return this.#last.pixels;
    } catch (error) {
      this.standIn = placeholder(reasonOf(error), this.#onDamage);
      return undefined;
    }
  }

  async #decodeMasked(placement: Placement): Promise<Pixels> {
    const isBlocky = this.isBlockyAt(placement.width, placement.height);
    if (!this.#opacity) return this.#decodeAt(this.#image, { ...placement, isBlocky });
    // They are joined before the last reduction, or the colour of hidden pixels would bleed into the edges.
    const width = Math.min(this.width, placement.width * MAX_MASK_DETAIL);
    const height = Math.min(this.height, placement.height * MAX_MASK_DETAIL);
    const colours = await this.#decodeAt(this.#image, { width, height }, placement);
    const opacity = await this.#decodeAt(this.#opacity, { width, height }).catch((error) =>
      this.#onDamage(`its mask is damaged: ${reasonOf(error)}`),
    );
    if (opacity)
      for (let i = 0; i < width * height; i++) colours.data[i] = (colours.data[i] & RGB) | (opacity.data[i] << 24);
    return resample(samplesOf(colours), placement, this.#limits);
  }

  /** `shown` is the size at which its detail is seen in the end. */
  async #decodeAt(image: CoreImage, placement: Placement, shown = placement): Promise<Pixels> {
    try {
      const reduced = reducedImage(image, shown.width, shown.height);
      const quick = reduced ? this.#filled(await decodeSamples(reduced)) : plainJpegOf(image);
      if (quick) return await resample(quick, placement, this.#limits);
    } catch (error) {
      // pdf.js's JPEG decoder is slow, but forgives more, and a JPEG 2000 picture may lack the lower resolution.
      if (error instanceof QuireError) throw error;
    }
    return resample(this.#filled(await decodeSamples(image)), placement, this.#limits);
  }

  /** An image whose data ends early is shown as far as it goes. */
  #filled(samples: Samples): Samples {
    const rowLength = samples.width * samples.channels;
    const length = rowLength * samples.height;
    if (samples.data.length >= length) return { ...samples, data: samples.data.subarray(0, length) };
    if (samples.data.length === 0) throw new Error("it has no data.");
    const rows = Math.floor(samples.data.length / rowLength);
    if (samples.height - rows > MAX_UNNOTICED_ROWS) this.#onDamage(`it ends after ${rows} of ${samples.height} rows.`);
    const data = new Uint8Array(length).fill(0xff);
    data.set(samples.data);
    return { ...samples, data };
  }
}

/** A limit refuses the render, where damage costs only the picture. */
function reasonOf(error: unknown): string {
  if (error instanceof QuireError) throw error;
  return messageOf(error);
}
