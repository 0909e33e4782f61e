const SAFE_SCHEMES = new Set(["http", "https", "mailto", "tel"]);

/** The URL, resolved when there is a base, or undefined unless it is http, https, mailto, tel or relative. */
export function safeUrl(written: string | undefined, base?: string): string | undefined {
  // Browsers ignore control characters, so "java\tscript:" is a scheme too.
  const url = written?.replace(/\p{Cc}/gu, "").trim();
  if (!url) return undefined;
  const scheme = /^([^/?#]*?):/.exec(url)?.[1].toLowerCase();
  if (scheme !== undefined && !SAFE_SCHEMES.has(scheme)) return undefined;
  if (scheme !== undefined || base === undefined) return url;
  const resolved = URL.parse(url, base);
  return resolved ? safeUrl(resolved.href) : url;
}
