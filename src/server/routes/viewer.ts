import { readdirSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { extname } from "node:path";
import { once } from "../../model/once.ts";
import { packageFile } from "../../model/package-file.ts";
import type { Route } from "../route.ts";

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".css": "text/css; charset=utf-8",
  ".txt": "text/plain; charset=utf-8",
  ".svg": "image/svg+xml",
  ".woff2": "font/woff2",
};

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "font", "connect"].map((kind) => `${kind}-src 'self'`),
  ...["base-uri", "form-action", "frame-ancestors"].map((directive) => `${directive} 'none'`),
].join("; ");

const builtFiles = once(() => readdirSync(packageFile("dist/viewer")));

export const viewerRoute: Route = ({ request, path, url, fetchAPI: { Response } }) => {
  if (request.method !== "GET" && request.method !== "HEAD") return undefined;
  // The viewer's URLs are relative, so a base path needs its closing slash.
  if (path === "")
    return new Response(null, { status: 308, headers: { location: `./${url.pathname.split("/").pop()}/` } });
  const name = path === "/" ? "index.html" : /^\/viewer\/(.+)/.exec(path)?.[1];
  if (!name || !builtFiles().includes(name)) return undefined;
  const headers = {
    "content-type": TYPES[extname(name)],
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
  };
  return readFile(packageFile(`dist/viewer/${name}`)).then((body) => new Response(body, { headers }));
};
