import { scriptText } from "../../model/inlines.ts";
import { ACCENTS } from "../words/glyph.ts";
import { splitRows } from "./rows.ts";
import { isLevelWith, mainOf, type Term } from "./term.ts";

/** In ems. */
const SPACE = 0.2;

/** A row's characters on one line, with a slash for each fraction's bar. */
export function plainText(terms: readonly Term[]): string {
  if (terms.length === 0) return "";
  const main = mainOf(terms);
  let text = "";
  let reach = Infinity;
  for (let index = 0, end = 1; index < terms.length; index = end++) {
    const term = terms[index];
    if (term.x0 - reach > SPACE * main.size) text += " ";
    if (isLevelWith(term, main)) text += textOf(term);
    else {
      const isRaised = term.baseline < main.baseline;
      while (end < terms.length && !isLevelWith(terms[end], main) && terms[end].baseline < main.baseline === isRaised)
        end++;
      text += scriptText(terms.slice(index, end).map(textOf).join(""), isRaised ? "SUPER" : "SUB", text);
    }
    reach = Math.max(index > 0 ? reach : 0, terms[end - 1].x1);
  }
  return text;
}

function textOf({ kind, text, parts }: Term): string {
  if (kind === "sign") return text;
  if (kind === "fence") return text.replace(" ", () => splitRows(parts[0]).map(plainText).join("; "));
  const [first, second, third] = parts.map(plainText);
  if (kind === "fraction") return `${grouped(first)}/${grouped(second)}`;
  if (kind === "root") return `${second && scriptText(second, "SUPER", "")}√${grouped(first)}`;
  if (kind === "limits") return `${first}${second && `_${grouped(second)}`}${third && `^${grouped(third)}`} `;
  return kind === "accent" && !"‾︷".includes(text) ? (first + (ACCENTS.get(text) ?? text)).normalize("NFC") : first;
}

function grouped(text: string): string {
  return /[^\p{L}\p{N}\p{M}.,]/u.test(text) ? `(${text})` : text;
}
