import pLimit from "p-limit";
import type { SignImage } from "../../documents/figures.ts";
import { drawImage } from "../../documents/image.ts";
import { omit } from "../../documents/omissions.ts";
import { sha256Of } from "../../model/sha256.ts";
import type { SaveBeside } from "./sinks.ts";

const HASH_DIGITS = 10;
const PICTURES_PER_WORKER = 2;

/** Pictures are named by content, so a repeated one is saved once, and no name depends on which was drawn first. */
export function pictureSaver(save: SaveBeside, workers: number): SignImage {
  const inTurn = pLimit(workers * PICTURES_PER_WORKER);
  const names = new Map<string, Promise<string>>();
  return (image) =>
    inTurn(async () => {
      const data = await drawImage(image).catch((error: unknown) => void omit(error, { document: image.document }));
      if (!data) return "#figure";
      const suffix = `-figure-${sha256Of(data).slice(0, HASH_DIGITS)}.png`;
      const name = names.get(suffix) ?? save({ suffix, data });
      names.set(suffix, name);
      return encodeURIComponent(await name)
        .replaceAll("(", "%28")
        .replaceAll(")", "%29");
    });
}
