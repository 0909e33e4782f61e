import type { Stretch } from "../../workers/file-version.ts";

/** What a request asks for of `size` bytes. Several ranges, or a Range that is not understood, ask for the whole. */
export function rangeOf(headers: Headers, etag: string, size: number): Required<Stretch> | "whole" | "unsatisfiable" {
  const [, first, last] = /^bytes=(\d*)-(\d*)$/i.exec(headers.get("range") ?? "") ?? [];
  const isBackwards = first && last && Number(last) < Number(first);
  if ((!first && !last) || isBackwards || (headers.get("if-range") ?? etag) !== etag) return "whole";
  const from = first ? Number(first) : Math.max(0, size - Number(last));
  const to = first && last ? Math.min(size, Number(last) + 1) : size;
  return from < to ? { from, to } : "unsatisfiable";
}

export function isCachedByClient(headers: Headers, etag: string): boolean {
  const tags = headers.get("if-none-match")?.split(",") ?? [];
  return tags.some((tag) => ["*", etag, `W/${etag}`].includes(tag.trim()));
}
