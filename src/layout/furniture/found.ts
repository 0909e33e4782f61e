import type { Word } from "../../model/page-content.ts";

export interface FoundFurniture {
  words: Word[];
  /** Why they are no part of the body. */
  rule: string;
}
