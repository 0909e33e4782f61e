import { setImmediate } from "node:timers/promises";
import type { GraphQLResolveInfo } from "graphql";
import type { DocumentHandle } from "../../documents/document-handle.ts";
import type { RenderOrder } from "../../documents/file-link.ts";
import { type ImageFormat, mediaTypeOf } from "../../model/render.ts";
import { builder } from "../builder.ts";
import type { Context } from "../context.ts";
import { answerWithJson } from "../guard-resolvers.ts";
import { signedUrl } from "../signed-url.ts";
import { describedEnum } from "./described-enum.ts";

interface Render {
  document: DocumentHandle;
  order: RenderOrder;
}

type Resolver = (render: Render, args: object, context: Context, info: GraphQLResolveInfo) => Promise<string>;

export const ImageFormatEnum = describedEnum<ImageFormat>("ImageFormat", "How a page's image is encoded.", {
  PNG: "Lossless.",
  JPEG: "Small for photos and scans.",
  WEBP: "Smallest, and slowest to encode.",
});

export const RenderType = builder.objectRef<Render>("Render").implement({
  description: "A page's image. Only `url`'s fetch, `base64` and `dataUrl` draw the page.",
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
  return async (render, _, context, info) => {
    const text = prefixOf(render.order.format) + (await drawBase64(render));
    return answerWithJson(context, info, () => Buffer.from(`"${text}"`, "latin1")) ? "" : text;
  };
}

async function drawBase64({ document, order }: Render): Promise<string> {
  const spend = (pixels: number): void =>
    document.session.budget.spend("maxQueryPixels", pixels, "The area that the request draws");
  spend(order.size.width * order.size.height);
  // By now the other pages have been counted too, so a request for too many is refused before any is drawn.
  await setImmediate();
  spend(0);
  const { buffer, byteOffset, length } = await document.run("render", order);
  return Buffer.from(buffer, byteOffset, length).toString("base64");
}
