import { withoutControls } from "../../../model/inlines.ts";
import { toTimestamp } from "../../../model/metadata.ts";
import type { Block, Comment } from "../../../model/tree.ts";

const WITHOUT_ZONE = /T[\d:.]+$/;
/** Programs write a year such as 0 or 1900 where they have no date. */
const FIRST_REAL_YEAR = "1971";

interface CommentFacts {
  author?: string;
  /** ISO 8601. A time without a zone is taken as UTC. */
  date?: string;
  quote?: string;
}

/** A comment as files list them: replies name the comment that they answer. */
export interface LooseComment {
  comment: Comment;
  id?: string;
  parentId?: string;
}

export function commentOf(blocks: Block[], { author, date, quote }: CommentFacts): Comment {
  const tidy = (text = ""): string | null => withoutControls(text).trim() || null;
  const time = date && date >= FIRST_REAL_YEAR ? toTimestamp(new Date(date.replace(WITHOUT_ZONE, "$&Z"))) : undefined;
  return { kind: "comment", author: tidy(author), createdAt: time ?? null, quote: tidy(quote), blocks, replies: [] };
}

/** Puts each reply under the comment that started its thread. */
export function threadComments(comments: LooseComment[]): Comment[] {
  const ids = new Set(comments.map(({ id }) => id));
  const isReply = ({ parentId }: LooseComment): boolean => parentId !== undefined && ids.has(parentId);
  const starts = new Map(comments.filter((one) => !isReply(one)).map(({ id, comment }) => [id, comment]));
  const threads: Comment[] = [];
  for (const one of comments) {
    const start = isReply(one) ? starts.get(one.parentId) : undefined;
    (start?.replies ?? threads).push(one.comment);
    starts.set(one.id, start ?? one.comment);
  }
  return threads.filter(({ blocks, replies }) => blocks.length + replies.length > 0);
}

/** A time as doc and RTF pack it into 32 bits (DTTM). */
export function packedDate(bits: number): string | undefined {
  const field = (shift: number, width: number): number => (bits >>> shift) & (2 ** width - 1);
  if (field(11, 5) === 0) return undefined;
  return toTimestamp(new Date(Date.UTC(1900 + field(20, 9), field(16, 4) - 1, field(11, 5), field(6, 5), field(0, 6))));
}

/** Follows a document's text, to give the words between each comment's two marks. */
export class Anchors {
  private text = "";
  private readonly starts = new Map<string | undefined, number>();
  private readonly ranges = new Map<string | undefined, [start: number, end: number]>();

  start(id: string | undefined): void {
    this.starts.set(id, this.text.length);
  }

  add(text: string): void {
    if (this.starts.size > 0) this.text += text;
  }

  end(id: string | undefined): void {
    const start = this.starts.get(id);
    if (start !== undefined) this.ranges.set(id, [start, this.text.length]);
    this.starts.delete(id);
  }

  quote(id: string | undefined): string | undefined {
    const range = this.ranges.get(id);
    return range && this.text.slice(...range);
  }
}
