import type { DocumentHandle } from "../documents/document-handle.ts";
import { fileLink, type RenderOrder } from "../documents/file-link.ts";
import { QuireError } from "../model/problem.ts";
import type { Context } from "./context.ts";

export async function signedUrl(
  { publicUrl, linkImage }: Context,
  document: DocumentHandle,
  render?: RenderOrder,
): Promise<string> {
  if (linkImage && render) return linkImage({ document, order: render });
  if (!publicUrl) throw new QuireError("BAD_INPUT", "A URL needs a server to answer it: give --public-url.");
  return publicUrl + (await fileLink(document, render));
}
