import { withoutControls } from "../../../model/inlines.ts";

// biome-ignore lint/suspicious/noControlCharactersInRegex: few cells have any, and this is the quickest test
const CONTROL = /[\0-\x08\v-\x1f\x7f-\x9f]/;

export function withLineFeeds(text: string): string {
  return text.replace(/\r+\n?|[\v\f]/g, "\n");
}

/** A cell's text, without control characters or blank ends. */
export function cellValue(text: string): string {
  return (CONTROL.test(text) ? withoutControls(withLineFeeds(text)) : text).trim();
}
