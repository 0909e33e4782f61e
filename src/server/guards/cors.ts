import type { CORSOptions } from "graphql-yoga";

const PREFLIGHT_CACHE_SECONDS = 600;

/** Decided for each request: given a list, Yoga grants every origin if it is empty, and sandboxed frames if not. */
export function corsPolicy(origins: string[]): false | ((request: Request) => CORSOptions) {
  if (origins.length === 0) return false;
  const allowed = new Set(origins.map((origin) => (origin === "*" ? origin : new URL(origin).origin)));
  return (request) => {
    const isAllowed = allowed.has("*") || allowed.has(request.headers.get("origin") ?? "");
    return isAllowed && { credentials: false, methods: ["GET", "POST"], maxAge: PREFLIGHT_CACHE_SECONDS };
  };
}
