import { groupBy } from "../../layout/group-by.ts";
import type { Annotation } from "../../model/annotation.ts";
import type { Dict } from "../pdfjs/core.ts";
import { asDict, asName } from "../values.ts";

/** Deeper replies are listed at this depth. */
const MAX_REPLY_DEPTH = 16;

/** Puts each reply under what it answers. One that answers nothing on the page, or itself in a circle, stands alone. */
export function arrangeThreads(annotations: Map<Dict, Annotation>): Annotation[] {
  const answers = groupBy([...annotations.keys()], (dict) => {
    const parent = asDict(dict.get("IRT"));
    return parent && annotations.has(parent) ? parent : undefined;
  });
  const roots: Annotation[] = [];
  const placed = new Set<Dict>();
  for (const root of [...(answers.get(undefined) ?? []), ...annotations.keys()]) {
    const pending: { dict: Dict; parent?: Annotation; depth: number }[] = [{ dict: root, depth: 0 }];
    for (const { dict, parent, depth } of pending) {
      const annotation = annotations.get(dict);
      if (!annotation || placed.has(dict)) continue;
      placed.add(dict);
      const isPart = parent && asName(dict.get("RT")) === "Group";
      if (isPart) absorb(parent, annotation);
      else (parent?.replies ?? roots).push(annotation);
      const next = isPart || depth >= MAX_REPLY_DEPTH ? { parent, depth } : { parent: annotation, depth: depth + 1 };
      for (const answer of answers.get(dict) ?? []) pending.push({ dict: answer, ...next });
    }
  }
  return roots;
}

/** A group is one annotation, as is Acrobat's "replace text": a caret with the new words, and a strike-out. */
function absorb(whole: Annotation, part: Annotation): void {
  if (whole.kind === "OTHER") whole.kind = part.kind;
  for (const box of part.boxes) whole.boxes.push(box);
  whole.text ??= part.text;
  whole.quote = [whole.quote, part.quote].filter(Boolean).join(" ") || null;
}
