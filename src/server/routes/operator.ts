import { asProblem } from "../../documents/document-handle.ts";
import type { Services } from "../../documents/services.ts";
import type { Metrics } from "../metrics.ts";
import { type Route, refusal } from "../route.ts";

const UNAVAILABLE = 503;

/** Ready while the store answers and takes writes. Yoga serves `/health`, which needs only the process. */
export function readyRoute({ store }: Services): Route {
  return ({ path, fetchAPI }) => {
    if (path !== "/ready") return undefined;
    return store.checkReady().then(
      () => new fetchAPI.Response("ready\n"),
      (error: unknown) => refusal(fetchAPI, asProblem(error), UNAVAILABLE),
    );
  };
}

export function metricsRoute({ registry }: Metrics): Route {
  return ({ path, fetchAPI }) => {
    if (path !== "/metrics") return undefined;
    const headers = { "content-type": registry.contentType };
    return registry.metrics().then((text) => new fetchAPI.Response(text, { headers }));
  };
}
