import { setImmediate } from "node:timers/promises";
import type { GraphQLResolveInfo } from "graphql";
import { drawImage, type Image } from "../../documents/image.ts";
import { DEFAULT_RENDER, type ImageFormat, mediaTypeOf } from "../../model/render.ts";
import { builder } from "../builder.ts";
import type { Context } from "../context.ts";
import { answerWithJson } from "../guard-resolvers.ts";
import { signedUrl } from "../signed-url.ts";
import { describedEnum } from "./described-enum.ts";

type Resolver = (image: Image, args: object, context: Context, info: GraphQLResolveInfo) => Promise<string>;

const ImageFormatEnum = describedEnum<ImageFormat>("ImageFormat", "How an image is encoded.", {
  PNG: "Lossless.",
  JPEG: "Small for photos and scans.",
  WEBP: "Smallest, and slowest to encode.",
});

export const RENDER_ARGS = builder.args((t) => ({
  dpi: t.int({ required: true, defaultValue: DEFAULT_RENDER.dpi, description: "Pixels for each inch." }),
  width: t.int({ description: "In pixels. Wins over `dpi`." }),
  format: t.field({
    type: ImageFormatEnum,
    required: true,
    defaultValue: DEFAULT_RENDER.format,
    description: "The encoding.",
  }),
}));

export const RenderType = builder.objectRef<Image>("Render").implement({
  description: "The image of a page, a region or a figure. Only `url`'s fetch, `base64` and `dataUrl` draw it.",
  fields: (t) => ({
    url: t.string({
      description: "For `<img src>`: absolute, signed, cacheable. It expires.",
      resolve: ({ document, order }, _, context) => signedUrl(context, document, order),
    }),
    width: t.int({ description: "In pixels.", resolve: ({ order }) => order.size.width }),
    height: t.int({ description: "In pixels.", resolve: ({ order }) => order.size.height }),
    dpi: t.float({ description: "After clamping.", resolve: ({ order }) => order.size.dpi }),
    mediaType: t.string({ description: "Such as `image/png`.", resolve: ({ order }) => mediaTypeOf(order.format) }),
    base64: t.string({ nullable: true, description: "The image itself.", resolve: asText(() => "") }),
    dataUrl: t.string({
      nullable: true,
      description: "The image as a `data:` URL.",
      resolve: asText((format) => `data:${mediaTypeOf(format)};base64,`),
    }),
  }),
});

function asText(prefixOf: (format: ImageFormat) => string): Resolver {
  return async (image, _, context, info) => {
    const [prefix, base64] = [prefixOf(image.order.format), await drawBase64(image)];
    return answerWithJson(context, info, () => quoted(prefix, base64)) ? "" : prefix + base64;
  };
}

/** Joining the strings first would copy the image once more. */
function quoted(prefix: string, base64: string): Buffer {
  const json = Buffer.alloc(prefix.length + base64.length + '""'.length, '"');
  json.write(base64, 1 + json.write(prefix, 1), "latin1");
  return json;
}

async function drawBase64(image: Image): Promise<string> {
  const { document, order } = image;
  const spend = (pixels: number): void =>
    document.session.budget.spend("maxQueryPixels", pixels, "The area that the request draws");
  spend(order.size.width * order.size.height);
  // By now the other pages have been counted too, so a request for too many is refused before any is drawn.
  await setImmediate();
  spend(0);
  const { buffer, byteOffset, length } = await drawImage(image);
  return Buffer.from(buffer, byteOffset, length).toString("base64");
}
