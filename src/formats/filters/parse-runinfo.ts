import { FILTER_OUTPUTS, type FileFilter } from "../../model/file-filter.ts";

const KEYS = new Set([
  "documentstype",
  "command",
  "outputformat",
  "outputtype",
  "format",
  "filtertype",
  "comment",
  "attrwhitelist",
]);
/** The type ends up in a file name. */
const EXTENSION = /^[\p{L}\p{N}_+-]{1,32}$/u;
/** A key in the middle of a line. Quoted text is matched too, so that it is passed over. */
const INLINE_KEY = /"[^"]*"|(?<=^|\s)(\w+):(?=\s|$)/g;
/** A pipe, a redirection or a chain. An argument that only holds such a sign, like ImageMagick's `800x800>`, is none. */
const SHELL_SYNTAX = /^(\d?>|<|&>|\||&&?$)|\|$|^#\w+[|<>]/;

interface Section extends Pick<FileFilter, "type" | "command" | "output"> {
  line: number;
}

interface RuninfoWarning {
  line: number;
  message: string;
}

interface Entry {
  key: string;
  value: string;
}

interface Draft {
  line: number;
  values: Map<string, string>;
}

/** Never throws: a section that cannot work is left out with a warning. */
export function parseRuninfo(text: string): { sections: Section[]; warnings: RuninfoWarning[] } {
  const warnings: RuninfoWarning[] = [];
  const sections = readDrafts(text, warnings).flatMap((draft) => {
    const section = toSection(draft);
    if (typeof section !== "string") return [section];
    warnings.push({ line: draft.line, message: `skipped "${draft.values.get("documentstype")}": ${section}` });
    return [];
  });
  return { sections, warnings: warnings.sort((a, b) => a.line - b.line) };
}

function readDrafts(text: string, warnings: RuninfoWarning[]): Draft[] {
  const drafts: Draft[] = [];
  for (const [index, source] of text.split(/\r\n?|\n/).entries()) {
    if (source.startsWith("#") || !source.trim()) continue;
    const line = index + 1;
    const entries = readEntries(source.trim());
    if (entries.length === 0) warnings.push({ line, message: 'expected "key: value"' });
    for (const { key, value } of entries) {
      if (key === "documentstype") drafts.push({ line, values: new Map() });
      const values = drafts.at(-1)?.values;
      if (!KEYS.has(key)) warnings.push({ line, message: `unknown key "${key}"` });
      else if (!values) warnings.push({ line, message: `"${key}" comes before any documentstype` });
      else if (values.has(key) && key !== "comment") warnings.push({ line, message: `ignored a second "${key}"` });
      else values.set(key, value);
    }
  }
  return drafts;
}

function readEntries(line: string): Entry[] {
  const [, key, value] = /^(\w+)\s*:(.*)$/s.exec(line) ?? [];
  if (!key) return [];
  const entry = { key: key.toLowerCase(), value: value.trim() };
  return entry.key === "documentstype" ? splitSectionLine(entry) : [entry];
}

/** A whole section may stand on the line of its `documentstype`. */
function splitSectionLine({ key, value: rest }: Entry): Entry[] {
  const candidates = [...rest.matchAll(INLINE_KEY)].filter((match) => match[1]);
  const entries: Entry[] = [];
  let start = 0;
  for (const [index, match] of candidates.entries()) {
    const end = match.index + match[0].length;
    const hasValue = rest.slice(end, candidates[index + 1]?.index).trim() !== "";
    // A comment may hold any word with a colon, and a command may end in one, as ImageMagick's `info:` does.
    const isUnknownKey = hasValue && key !== "comment" && match[1] === match[1].toLowerCase();
    if (!KEYS.has(match[1].toLowerCase()) && !isUnknownKey) continue;
    entries.push({ key, value: rest.slice(start, match.index).trim() });
    key = match[1].toLowerCase();
    start = end;
  }
  return [...entries, { key, value: rest.slice(start).trim() }];
}

/** The section, or why it cannot work. */
function toSection({ line, values }: Draft): Section | string {
  const word = (key: string): string | undefined => values.get(key)?.toLowerCase();
  const type = word("documentstype")?.replace(/^\./, "") ?? "";
  if (!EXTENSION.test(type)) return "documentstype must be one file extension";
  const filterType = word("filtertype") ?? "exeoc";
  if (filterType !== "exeoc") return `filtertype ${filterType} is not supported`;
  if (word("format") === "text") return { line, type, command: [], output: "text" };

  const command = splitCommand(values.get("command") ?? "");
  if (!command) return "its command has an unclosed quote";
  const shellWord = values
    .get("command")
    ?.replace(/"[^"]*"/g, "_")
    .split(/\s+/)
    .find((word) => SHELL_SYNTAX.test(word));
  if (shellWord) return `its command has "${shellWord}", but no shell runs it. Use a script, or quote the argument`;
  if (!command[0]) return "it has no command";
  const output = FILTER_OUTPUTS.find((name) => name === word("outputformat"));
  return output ? { line, type, command, output } : `outputformat must be one of ${FILTER_OUTPUTS.join(", ")}`;
}

function splitCommand(command: string): string[] | undefined {
  if (command.split('"').length % 2 === 0) return undefined;
  return (command.match(/(?:"[^"]*"|[^\s"]+)+/g) ?? []).map((argument) => argument.replaceAll('"', ""));
}
