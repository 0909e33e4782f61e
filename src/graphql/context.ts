import type { SignImage } from "../documents/figures.ts";
import type { Session } from "../documents/session.ts";
import type { Delivery } from "./delivery/delivery.ts";

export interface Context {
  session: Session;
  /** What signed URLs start with; absent when no server is there to answer them. */
  publicUrl?: string;
  /** Gives images their addresses where there is no server, as the command line does by saving them. */
  linkImage?: SignImage;
  /** Set by Quire's own transport. */
  delivery?: Delivery;
}
