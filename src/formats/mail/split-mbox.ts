const LINE_FEED = 0x0a;
const HEAD_BYTES = 64 * 1024;
/** How far a part of a message, such as an attached patch or mailbox, is followed to its end. */
const MAX_PART_BYTES = 1024 * 1024;

/** Programs that move mail between mailboxes leave the old line behind the new one, quoted. */
const ENVELOPE = /^From (.*)\r?\n(?:>+From .*\r?\n)*/;
const DATED = /^(?=.*\b\d{1,2}:\d\d\b)(?=.*\b\d{4}\b|.*\b(?:Mon|Tue|Wed|Thu|Fri|Sat|Sun)\b)/;
const HEADER_LINE = /^[!-9;-~]+:/;
const MAIL_HEADER =
  /^(?:from|to|cc|subject|date|received|return-path|delivered-to|message-id|mime-version|content-type|status|x-[\w-]+):/gim;
/** After a line that has no date, such as Thunderbird's bare "From ". */
const MIN_UNDATED_HEADERS = 2;

export type Span = [start: number, end: number];

/** Where each message lies, without its "From " line. `file` starts with such a line. */
export function* splitMbox(file: Buffer): Generator<Span> {
  for (let at = 0; at < file.length; ) {
    const head = headAt(file, at);
    const start = at + (ENVELOPE.exec(head)?.[0].length ?? head.length);
    const end = statedEnd(file, at + head.length, head) ?? findEnd(file, start, head);
    yield [start, end];
    at = end;
  }
}

/** The lines from `at` to the first blank one, with that. */
function headAt(file: Buffer, at: number): string {
  const limit = Math.min(file.length, at + HEAD_BYTES);
  const window = file.subarray(at, limit);
  let end = 0;
  for (let start = 0; end < window.length; start = end) {
    end = window.indexOf(LINE_FEED, start) + 1 || window.length;
    if (end - start === 1 || (end - start === 2 && window[start] === 0x0d)) break;
  }
  return window.toString("latin1", 0, end);
}

/** Not every program quotes a body's line that starts with "From ", so a message's headers must follow. */
function startsMessage(file: Buffer, at: number): boolean {
  const lineEnd = file.indexOf(LINE_FEED, at);
  const line = file.toString("latin1", at, Math.min(lineEnd, at + 256));
  const isDated = DATED.test(line);
  if (!isDated && !/^From \S*\s*$/.test(line)) return false;
  const headers = headAt(file, at).replace(ENVELOPE, "");
  return HEADER_LINE.test(headers) && (headers.match(MAIL_HEADER)?.length ?? 0) >= (isDated ? 1 : MIN_UNDATED_HEADERS);
}

/** Programs that quote nothing state the body's length. It is believed when a message, or nothing, follows it. */
function statedEnd(file: Buffer, bodyStart: number, head: string): number | undefined {
  const length = Number(/^content-length:[ \t]*(\d+)/im.exec(head)?.[1]);
  if (!(bodyStart + length <= file.length)) return undefined;
  const after = file.toString("latin1", bodyStart + length, bodyStart + length + 16);
  const gap = /^[\r\n]{0,4}(?=From |$)/.exec(after)?.[0].length;
  if (gap === undefined) return undefined;
  const end = bodyStart + length + gap;
  return end === file.length || startsMessage(file, end) ? end : undefined;
}

function findEnd(file: Buffer, start: number, head: string): number {
  const boundary = /^content-type:\s*multipart\/[^;]*;[\s\S]{0,200}?boundary="?([^"\s;]+)/im.exec(head)?.[1];
  let closing = boundary && `--${boundary}--`;
  for (let from = start; ; ) {
    const next = file.indexOf("\nFrom ", from - 1, "latin1") + 1;
    if (next === 0) return file.length;
    from = next + 1;
    if (!startsMessage(file, next)) continue;
    if (!boundary || !closing || file.subarray(start, next).lastIndexOf(closing, undefined, "latin1") >= 0) return next;
    // The message is cut short, or this line is inside a part. A later message may use the same boundary.
    const rest = file.subarray(next, next + MAX_PART_BYTES);
    const end = rest.indexOf(closing, 0, "latin1");
    const isDeclared = (form: string): boolean => rest.subarray(0, end).includes(form, 0, "latin1");
    if (end < 0 || isDeclared(`="${boundary}"`) || isDeclared(`=${boundary}`)) return next;
    from = next + end;
    closing = undefined;
  }
}
