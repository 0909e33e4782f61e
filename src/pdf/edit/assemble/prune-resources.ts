import { Dict } from "../../pdfjs/core.ts";
import { asDict, asName, asStream, bytesOf } from "../../values.ts";

/** The kinds of resource that can hold content. */
const PRUNED_KINDS = ["XObject", "Pattern", "Shading", "Font", "ExtGState", "Properties"];
const NAME_TOKEN = /\/[^\0\t\n\f\r ()<>[\]{}/%]*/g;

/**
 * Keeps only the resources that the content names. Pages often share one dictionary of them, through which the
 * pictures and text of the pages left out would come along.
 */
export function pruneResources(resources: Dict, contents: unknown[]): Dict {
  const used = namesUsed(resources, contents);
  const pruned = resources.clone();
  for (const kind of PRUNED_KINDS) {
    const all = asDict(resources.get(kind));
    if (!all) continue;
    const kept = new Dict(all.xref);
    for (const name of used) if (all.has(name)) kept.set(name, all.getRaw(name));
    pruned.set(kind, kept);
  }
  return pruned;
}

function namesUsed(resources: Dict, contents: unknown[]): Set<string> {
  const [xObjects, fonts] = ["XObject", "Font"].map((kind) => asDict(resources.get(kind)));
  const used = new Set(contents.flatMap(namesIn));
  // The loop also visits the names that it adds: forms and Type 3 glyphs with no resources of their own use these.
  for (const name of used) {
    const form = asStream(xObjects?.get(name));
    const font = asDict(fonts?.get(name));
    const borrowers = [
      ...(form && asName(form.dict.get("Subtype")) === "Form" && !form.dict.has("Resources") ? [form] : []),
      ...(font && !font.has("Resources") ? glyphProceduresOf(font) : []),
    ];
    for (const borrowed of borrowers.flatMap(namesIn)) used.add(borrowed);
  }
  return used;
}

/** Empty unless it is a Type 3 font. */
export function glyphProceduresOf(font: Dict): unknown[] {
  return [...(asDict(font.get("CharProcs")) ?? [])].map(([, procedure]) => procedure);
}

function namesIn(content: unknown): string[] {
  const stream = asStream(content);
  const tokens = new Set(stream && Buffer.from(bytesOf(stream)).toString("latin1").match(NAME_TOKEN));
  return [...tokens].map((token) =>
    token.slice(1).replace(/#([\da-f]{2})/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))),
  );
}
