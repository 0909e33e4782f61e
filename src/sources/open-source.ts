import { enforceLimit, type Limits } from "../model/limits.ts";
import { QuireError } from "../model/problem.ts";
import { decodeBase64 } from "./decode-base64.ts";
import { memoryFile } from "./memory-file.ts";
import type { ServedFolder } from "./served-folder.ts";
import type { Source, SourceFile } from "./source-file.ts";
import type { DocumentStore } from "./store/document-store.ts";
import { noSuchDocument } from "./store/stored-content.ts";

type Folder = Pick<ServedFolder, "open" | "list"> & { root?: string };

export interface SourceServices {
  folder?: Folder;
  store: DocumentStore;
  allowedHosts: string[];
  limits: Limits;
}

export async function openSource(source: Source, services: SourceServices, signal: AbortSignal): Promise<SourceFile> {
  const { path, id, url } = source;
  const { store, allowedHosts, limits } = services;
  if (path != null) return folderOf(services).open(path);
  if (id != null) {
    const stored = await store.describe(id);
    if (!stored) throw noSuchDocument();
    return store.file(stored);
  }
  if (url != null) {
    const { fetchUrl } = await import("./url/fetch-url.ts");
    const { bytes, ...labels } = await fetchUrl(url, { allowedHosts, limits, signal });
    return memoryFile(bytes, labels);
  }
  const file = await inlineFile(source);
  enforceLimit(limits, "maxUploadBytes", file.size, "The document's size");
  return file;
}

export function folderOf({ folder }: SourceServices): Folder {
  if (!folder) throw new QuireError("FORBIDDEN", "No folder is served. Name one to read files by path.");
  return folder;
}

async function inlineFile({ upload, base64, html }: Source): Promise<SourceFile> {
  if (base64 != null) return memoryFile(await decodeBase64(base64), { name: null });
  if (html != null) return memoryFile(Buffer.from(html), { name: null, type: "html", charset: "utf-8" });
  if (typeof upload?.arrayBuffer !== "function") {
    throw new QuireError("BAD_INPUT", "`upload` must be a file of a GraphQL multipart request.");
  }
  // Yoga's files give a Buffer, of which a Uint8Array would be a copy.
  const content = (await upload.arrayBuffer()) as ArrayBuffer | Uint8Array;
  return memoryFile(content instanceof Uint8Array ? content : new Uint8Array(content), {
    name: unescapeFormName(upload.name) || null,
  });
}

/** A browser escapes these three in a form's file name, and nothing else. */
function unescapeFormName(name: string | undefined): string | undefined {
  return name?.replace(/%(22|0D|0A)/g, (escaped) => decodeURIComponent(escaped));
}
