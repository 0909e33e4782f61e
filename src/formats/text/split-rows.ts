/**
 * The rows of delimited text. Quotes count only around a whole value, so `"Big" Jim` stays as it was typed.
 * CSV libraries read on from there to the next closing quote, which takes the rows between into one value.
 */
export function* splitRows(text: string, delimiter: string): Generator<string[]> {
  const mark = `\\u${delimiter.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const padding = delimiter === " " ? "" : " *";
  const field = new RegExp(`(?:${padding}"([^"]*(?:""[^"]*)*)"${padding}|([^${mark}\\n]*))(${mark}|\\n|$)`, "y");
  let row: string[] = [];
  for (let match = field.exec(text); match; match = field.exec(text)) {
    row.push(match[1]?.replaceAll('""', '"') ?? match[2]);
    if (match[3] === delimiter) continue;
    yield row;
    if (field.lastIndex === text.length) return;
    row = [];
  }
}
