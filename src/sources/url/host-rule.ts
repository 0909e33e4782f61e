import ipaddr from "ipaddr.js";
import { QuireError } from "../../model/problem.ts";

/** How the operator's list admits a URL's host: by its own name or address, or only through a `*`. */
export type Admission = "named" | "wildcard";

const DEFAULT_PORTS: Record<string, string> = { "http:": "80", "https:": "443" };
const ENTRY = /^(?<star>\*$|\*(?=:)|\*\.)?(?<host>\[[^\]]+\]|[^\s:/*@?#\\]*)(?::(?<port>\d+))?$/;
/** What an operator can mean by naming a host. Link-local addresses, where cloud credentials live, are not here. */
const INTERNAL_RANGES = new Set(["private", "loopback", "uniqueLocal", "carrierGradeNat"]);
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");

interface HostPattern {
  isWildcard: boolean;
  /** As `URL` spells it. Empty for a lone `*`. */
  host: string;
  port?: string;
}

/** Reads `example.com`, `*.example.com`, `*` or an address, each with an optional `:port`. */
export function parseHostPattern(entry: string): HostPattern {
  const text = entry.trim();
  const { star, host, port } = ENTRY.exec(ipaddr.IPv6.isValid(text) ? `[${text}]` : text)?.groups ?? {};
  if (star === "*") return { isWildcard: true, host: "", port };
  if (!host || !URL.canParse(`http://${host}`)) {
    throw new QuireError(
      "BAD_INPUT",
      `"${entry}" is not a host. Write example.com, example.com:8080, *.example.com or *.`,
    );
  }
  return { isWildcard: Boolean(star), host: hostOf(new URL(`http://${host}`)), port };
}

export function admissionOf(url: URL, allowedHosts: string[]): Admission | undefined {
  const host = hostOf(url);
  const port = url.port || DEFAULT_PORTS[url.protocol];
  const patterns = allowedHosts.map(parseHostPattern).filter((pattern) => !pattern.port || pattern.port === port);
  if (patterns.some((pattern) => !pattern.isWildcard && pattern.host === host)) return "named";
  const isCovered = patterns.some(
    (pattern) => pattern.isWildcard && (!pattern.host || host.endsWith(`.${pattern.host}`)),
  );
  return isCovered ? "wildcard" : undefined;
}

export function admitsAddress(admission: Admission, address: string): boolean {
  const ip = ipaddr.process(address);
  if (admission === "named" && INTERNAL_RANGES.has(ip.range())) return true;
  return ip.range() === "unicast" && (ip.kind() === "ipv4" || ip.match(GLOBAL_IPV6));
}

/** Without an IPv6 address's brackets or a name's final dot. */
export function hostOf(url: URL): string {
  return url.hostname.replace(/^\[|[\].]$/g, "");
}
