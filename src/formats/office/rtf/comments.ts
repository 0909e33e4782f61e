import type { Block, Comment } from "../../../model/tree.ts";
import { Anchors, commentOf, packedDate, threadComments } from "../common/comments.ts";

/** A comment's facts come in groups of their own, before and inside it. */
export class Comments {
  readonly anchors = new Anchors();
  private readonly comments: { blocks: Block[]; facts: Map<string, string> }[] = [];
  private facts = new Map<string, string>();

  describe(name: string, text: string): void {
    if (name === "atrfstart") this.anchors.start(text);
    else if (name === "atrfend") this.anchors.end(text);
    else this.facts.set(name, text);
  }

  add(blocks: Block[]): void {
    this.comments.push({ blocks, facts: this.facts });
    this.facts = new Map();
  }

  finish(): Comment[] {
    return threadComments(
      this.comments.map(({ blocks, facts }, index) => {
        const [date, quote] = [packedDate(Number(facts.get("atndate"))), this.anchors.quote(facts.get("atnref"))];
        // A reply says how far back its parent is.
        const distance = Number(facts.get("atnparent"));
        const parentId = distance < 0 ? String(index + distance) : undefined;
        return {
          comment: commentOf(blocks, { author: facts.get("atnauthor"), date, quote }),
          id: String(index),
          parentId,
        };
      }),
    );
  }
}
