/** A pattern for any one of a list of patterns, which a comma and a space or line end keep apart. */
export function anyOf(list: string): string {
  return `(?:${list.trim().replace(/,\s+/g, "|")})`;
}
