import { lookup } from "node:dns";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import { QuireError } from "../../model/problem.ts";
import { type Admission, admissionOf, admitsAddress, hostOf } from "./host-rule.ts";

const HEADERS = { "user-agent": "Quire", accept: "*/*", "accept-encoding": "gzip, br" };

/** One GET, made only if the host and the address that it connects to are both allowed. */
export async function requestUrl(url: URL, allowedHosts: string[], signal: AbortSignal): Promise<IncomingMessage> {
  if (url.protocol !== "http:" && url.protocol !== "https:") {
    throw new QuireError("FORBIDDEN", `Only http and https URLs are fetched, not ${url.protocol}`);
  }
  const admission = admissionOf(url, allowedHosts);
  if (!admission) throw new QuireError("FORBIDDEN", `The host ${url.host} is not allowed by --allow-host.`);
  const host = hostOf(url);
  // Node looks up names only, so an address is checked here.
  if (isIP(host) && !admitsAddress(admission, host)) throw notPublic(host);
  // With no agent, no request reuses a connection that was checked for another.
  const options = { headers: HEADERS, agent: false, lookup: checkedLookup(admission), signal };
  return new Promise((resolve, reject) => {
    (url.protocol === "https:" ? https : http).get(url, options, resolve).on("error", reject);
  });
}

/** The socket connects to the very addresses that were checked, so a name cannot change its answer in between. */
function checkedLookup(admission: Admission): LookupFunction {
  return (host, options, done) => {
    lookup(host, { ...options, all: true }, (error, addresses) => {
      if (error) return done(error, []);
      const admitted = addresses.filter(({ address }) => admitsAddress(admission, address));
      if (admitted.length === 0) return done(notPublic(host), []);
      return options.all ? done(null, admitted) : done(null, admitted[0].address, admitted[0].family);
    });
  };
}

function notPublic(host: string): QuireError {
  const rule = "A private or loopback host must be named in --allow-host, and a link-local one is never fetched.";
  return new QuireError("FORBIDDEN", `The host ${host} has no public address. ${rule}`);
}
