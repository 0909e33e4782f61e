import { acroFormOf, type Field, fieldEntry, type Widget, widgetEntry } from "../../forms/field-tree.ts";
import { isToggle } from "../../forms/field-values.ts";
import { isSigned } from "../../forms/signatures.ts";
import { Dict } from "../../pdfjs/core.ts";
import { asArray, asDict, asText } from "../../values.ts";
import { leavesDrawingToViewer, settleAppearances } from "../appearance/draw-field.ts";
import { FormFonts } from "../appearance/form-fonts.ts";
import { assign, encodeText, freeName, newDict, omit, pick } from "../objects.ts";
import type { Origin } from "./origin.ts";

/** The entries that belong to a field as a whole and that its ancestors may hold for it. */
const FIELD_KEYS = ["FT", "Ff", "V", "DV", "RV", "Opt", "I", "TI", "MaxLen", "Lock", "SV", "TU", "TM"];

/** A merged form leaves drawing to the viewer for all its fields or for none, so where the files differ it is none. */
export function reconcileAppearances(origins: Origin[], fontFiles: string[]): void {
  const withFields = origins.filter(({ keptFields }) => keptFields.length > 0);
  const undrawn = withFields.filter(({ document }) => leavesDrawingToViewer(acroFormOf(document)));
  if (undrawn.length === withFields.length) return;
  const fonts = new FormFonts(fontFiles);
  for (const { keptFields, document } of undrawn) settleAppearances(keptFields, acroFormOf(document), fonts);
  fonts.embed();
}

/** One form of the fields on the kept pages. Fields of different files that share a name are told apart by a suffix. */
export function mergeForms(origins: Origin[]): Dict | undefined {
  const roots: Dict[] = [];
  const rootNames = new Set<string>();
  const fonts = newDict({});
  for (const origin of origins) {
    const tree = new FieldTreeCopy(origin, mergeFonts(acroFormOf(origin.document), fonts));
    for (const field of origin.keptFields) tree.add(field);
    renameClashes(tree.roots, rootNames);
    for (const root of tree.roots) roots.push(root);
  }
  if (roots.length === 0) return undefined;
  const forms = origins.flatMap(({ document, keptFields }) => (keptFields.length > 0 && acroFormOf(document)) || []);
  const calculated = origins.flatMap((origin) =>
    asArray(acroFormOf(origin.document)?.getArray("CO")).flatMap(
      (field) => (field instanceof Dict && origin.replace(field)) || [],
    ),
  );
  return newDict({
    Fields: roots,
    DR: newDict({ Font: fonts }),
    DA: forms[0]?.get("DA"),
    CO: calculated.length > 0 ? calculated : undefined,
    NeedAppearances: forms.some(leavesDrawingToViewer) || undefined,
  });
}

class FieldTreeCopy {
  readonly roots: Dict[] = [];
  readonly #origin: Origin;
  readonly #fontNames: Map<string, string>;
  readonly #branches = new Map<Dict, Dict>();

  constructor(origin: Origin, fontNames: Map<string, string>) {
    this.#origin = origin;
    this.#fontNames = fontNames;
  }

  add(field: Field): void {
    const kept = field.widgets.flatMap((widget, index) =>
      this.#origin.copiesOf(widget.dict).map((copy) => ({ widget, index, copy })),
    );
    const { main } = field;
    const node = this.#origin.standIn(main.owner, pick(main.owner, ["T", "AA", "DS"]));
    for (const key of FIELD_KEYS) assign(node, { [key]: fieldEntry(main, key) });
    assign(node, { ...this.#textStyle(main), Kids: kept.length > 0 ? kept.map(({ copy }) => copy) : undefined });
    const exported = asArray(node.get("Opt"));
    if (isToggle(field) && exported.length > 0)
      node.set(
        "Opt",
        kept.map(({ index }) => exported[index]),
      );
    for (const { widget, copy } of kept) {
      assign(omit(copy, [...FIELD_KEYS, "T"]), { ...this.#textStyle(widget), Parent: node });
      if (isSigned(field)) copy.delete("AP");
    }
    if (isSigned(field)) node.delete("V");
    this.#attach(
      node,
      main.lineage.slice(main.lineage.indexOf(main.owner) + 1).filter((each) => each.has("T")),
    );
  }

  #attach(node: Dict, [ancestor, ...rest]: Dict[]): void {
    if (!ancestor) {
      this.roots.push(node);
      return;
    }
    let branch = this.#branches.get(ancestor);
    if (!branch) {
      branch = this.#origin.standIn(ancestor, assign(pick(ancestor, ["T"]), { Kids: [] }));
      this.#branches.set(ancestor, branch);
      this.#attach(branch, rest);
    }
    asArray(branch.get("Kids")).push(assign(node, { Parent: branch }));
  }

  /** Spelled out for each field, because the merged form has only one default. */
  #textStyle(widget: Widget): Record<string, unknown> {
    const [style, alignment] = ["DA", "Q"].map(
      (key) => widgetEntry(widget, key) ?? acroFormOf(this.#origin.document)?.get(key),
    );
    const renamed =
      typeof style === "string" ? style.replace(/(?<=\/)\S+/g, (font) => this.#fontNames.get(font) ?? font) : undefined;
    return { DA: renamed, Q: alignment };
  }
}

/** Adds the form's fonts to `merged`, and returns the name that each has there. */
function mergeFonts(acroForm: Dict | undefined, merged: Dict): Map<string, string> {
  const names = new Map<string, string>();
  for (const [key, font] of asDict(asDict(acroForm?.get("DR"))?.get("Font")) ?? []) {
    const name = freeName(key, merged);
    merged.set(name, font);
    names.set(key, name);
  }
  return names;
}

function renameClashes(roots: Dict[], taken: Set<string>): void {
  const names = roots.map((root) => asText(root.get("T")) ?? "");
  const own = new Set(names);
  const inUse = { has: (name: string): boolean => taken.has(name) || own.has(name) };
  const renamed = names.map((name) => (taken.has(name) ? freeName(name, inUse) : name));
  for (const [index, name] of renamed.entries()) {
    if (name !== names[index]) roots[index].set("T", encodeText(name));
    taken.add(name);
  }
}
