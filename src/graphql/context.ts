import type { Session } from "../documents/session.ts";
import type { Delivery } from "./delivery/delivery.ts";

export interface Context {
  session: Session;
  /** What signed URLs start with; absent when no server is there to answer them. */
  publicUrl?: string;
  /** Set by Quire's own transport. */
  delivery?: Delivery;
}
