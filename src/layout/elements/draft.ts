import type { Element } from "../../model/element.ts";
import type { Passage } from "../order/passage.ts";

/** An element beside the passage that it is made from. */
export interface Draft {
  element: Element;
  passage: Passage;
}
