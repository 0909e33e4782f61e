import { readFile } from "node:fs/promises";
import { packageFile } from "../../model/package-file.ts";
import type { Route } from "../route.ts";

const FILES = new Map([
  ["/", { name: "index.html", type: "text/html" }],
  ["/viewer/main.js", { name: "main.js", type: "text/javascript" }],
  ["/viewer/style.css", { name: "style.css", type: "text/css" }],
  ["/viewer/icon.svg", { name: "icon.svg", type: "image/svg+xml" }],
]);

const POLICY = [
  "default-src 'none'",
  ...["script", "style", "img", "connect"].map((kind) => `${kind}-src 'self'`),
  ...["base-uri", "form-action", "frame-ancestors"].map((directive) => `${directive} 'none'`),
].join("; ");

export const viewerRoute: Route = ({ request, path, url, fetchAPI: { Response } }) => {
  if (request.method !== "GET" && request.method !== "HEAD") return undefined;
  // The viewer's URLs are relative, so a base path needs its closing slash.
  if (path === "")
    return new Response(null, { status: 308, headers: { location: `./${url.pathname.split("/").pop()}/` } });
  const file = FILES.get(path);
  if (!file) return undefined;
  const headers = {
    "content-type": `${file.type}; charset=utf-8`,
    "content-security-policy": POLICY,
    "x-content-type-options": "nosniff",
    "referrer-policy": "no-referrer",
    "cache-control": "no-cache",
  };
  return readFile(packageFile(`dist/viewer/${file.name}`), "utf8").then((body) => new Response(body, { headers }));
};
