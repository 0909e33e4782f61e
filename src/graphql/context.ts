import type { Session } from "../documents/session.ts";
import type { ReadyJson } from "./ready-json.ts";

export interface Context {
  session: Session;
  /** What signed URLs start with; absent when no server is there to answer them. */
  publicUrl?: string;
  /** Set by a transport that can take ready-made JSON. */
  readyJson?: ReadyJson;
}
