const WINGDINGS: Record<number, string> = {
  ...{ 74: "☺", 76: "☹", 111: "☐", 112: "☐", 113: "☐", 114: "☐", 120: "☒", 168: "☐" },
  ...{ 223: "←", 224: "→", 231: "←", 232: "→", 251: "✗", 252: "✓", 253: "☒", 254: "☑" },
};
const WINGDINGS_2: Record<number, string> = { 42: "☐", 79: "✗", 80: "✓", 81: "☒", 82: "☑", 83: "☒", 84: "☒", 163: "☐" };
const WEBDINGS: Record<number, string> = { 97: "✓", 99: "☐", 114: "✗" };

/** What a code of Wingdings or Webdings looks like, for the boxes, ticks, arrows and faces. */
export function dingbatOf(font: string, code: number): string | undefined {
  if (/^webdings/i.test(font)) return WEBDINGS[code];
  const edition = /^wingdings[ -]?([23])/i.exec(font)?.[1];
  if (edition) return edition === "2" ? WINGDINGS_2[code] : undefined;
  return WINGDINGS[code];
}
