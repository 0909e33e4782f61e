const QUOTE = 0x22;
const SPACE = 0x20;
const LINE_FEED = 0x0a;

/**
 * Reads the rows of delimited text. Quotes count only around a whole value, so `"Big" Jim` stays as it was typed.
 * CSV libraries read on from there to the next closing quote, which takes the rows between into one value.
 */
export class RowSplitter {
  /** Where the next row starts. */
  position = 0;
  private readonly text: string;
  private readonly delimiter: number;

  constructor(text: string, delimiter: string) {
    this.text = text;
    this.delimiter = delimiter.charCodeAt(0);
  }

  next(): string[] {
    const row: string[] = [];
    do row.push(this.quoted() ?? this.bare());
    while (this.text.charCodeAt(this.position++) === this.delimiter);
    return row;
  }

  private bare(): string {
    const start = this.position;
    let end = start;
    while (!this.endsValue(end)) end++;
    this.position = end;
    return this.text.slice(start, end);
  }

  private quoted(): string | undefined {
    const { text } = this;
    const open = this.skipPadding(this.position);
    if (text.charCodeAt(open) !== QUOTE) return undefined;
    const first = text.indexOf('"', open + 1);
    let close = first;
    while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
    const end = this.skipPadding(close + 1);
    if (close < 0 || !this.endsValue(end)) return undefined;
    this.position = end;
    const value = text.slice(open + 1, close);
    return close === first ? value : value.replaceAll('""', '"');
  }

  private skipPadding(from: number): number {
    let at = from;
    while (this.delimiter !== SPACE && this.text.charCodeAt(at) === SPACE) at++;
    return at;
  }

  private endsValue(at: number): boolean {
    if (at >= this.text.length) return true;
    const code = this.text.charCodeAt(at);
    return code === this.delimiter || code === LINE_FEED;
  }
}

export function* splitRows(text: string, delimiter: string): Generator<string[]> {
  const splitter = new RowSplitter(text, delimiter);
  while (splitter.position < text.length) yield splitter.next();
}
