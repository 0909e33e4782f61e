import type { Comment, SpeakerNote } from "../model/tree.ts";

/** Says what an aside is, so that it does not read as the body. */
export function asideLabel(aside: SpeakerNote | Comment): string {
  if (aside.kind === "speakerNote") return "Speaker's notes:";
  return aside.author ? `Comment by ${aside.author}:` : "Comment:";
}
