import type { FormFieldType } from "../../model/form.ts";
import { QuireError } from "../../model/problem.ts";
import type { PdfDocument } from "../document.ts";
import { annotationsOf, inherited, type PdfPage } from "../page.ts";
import { Dict } from "../pdfjs/core.ts";
import { asArray, asDict, asName, asNumber, asText } from "../values.ts";

/** One place where a field shows. */
export interface Widget {
  dict: Dict;
  /** The named node that holds the value: the widget itself or an ancestor. */
  owner: Dict;
  /** The widget, then its ancestors. */
  lineage: Dict[];
  /** Unset when no page lists the widget. */
  page?: PdfPage;
}

export interface Field {
  name: string;
  type: FormFieldType;
  widgets: Widget[];
  /** The widget through which the field's own entries are read. */
  main: Widget;
}

/** Bits of a field's Ff entry. */
const FIELD_FLAGS = {
  readOnly: 1 << 0,
  required: 1 << 1,
  multiline: 1 << 12,
  password: 1 << 13,
  radio: 1 << 15,
  pushButton: 1 << 16,
  combo: 1 << 17,
  editable: 1 << 18,
  multiSelect: 1 << 21,
  comb: 1 << 24,
};

const MAX_FIELD_DEPTH = 100;

export function acroFormOf(document: PdfDocument): Dict | undefined {
  return asDict(document.catalog.get("AcroForm"));
}

/** Includes widgets that only a page lists, as viewers do, and makes one field of all nodes with the same name. */
export function findFields(document: PdfDocument): Field[] {
  const pages = pagesByWidget(document);
  const { leaves, parents } = walkFieldTree(acroFormOf(document));
  const fields = new Map<string, Field>();
  for (const dict of new Set([...leaves, ...pages.keys()])) {
    const lineage = lineageOf(dict, parents);
    const named = lineage.filter((node) => node.has("T"));
    const widget = { dict, owner: named[0] ?? dict, lineage, page: pages.get(dict) };
    const type = typeOf(widget);
    if (!type) continue;
    const name = named
      .reverse()
      .map((node) => asText(node.get("T")))
      .join(".");
    const field = fields.get(name) ?? { name, type, widgets: [], main: widget };
    field.widgets.push(widget);
    if (widget.page && !field.main.page) field.main = widget;
    fields.set(name, field);
  }
  return [...fields.values()];
}

/** An entry of the field as a whole: its own, else one that its writer left on the widget, else an inherited one. */
export function fieldEntry(widget: Widget, key: string): unknown {
  return widget.owner.getArray(key) ?? widgetEntry(widget, key);
}

/** An entry that may differ between the widgets of one field. */
export function widgetEntry({ lineage }: Widget, key: string): unknown {
  return inherited(lineage, key);
}

export function hasFlag(widget: Widget, flag: keyof typeof FIELD_FLAGS): boolean {
  return ((asNumber(fieldEntry(widget, "Ff")) ?? 0) & FIELD_FLAGS[flag]) !== 0;
}

export function isWidget(annotation: Dict): boolean {
  return asName(annotation.get("Subtype")) === "Widget";
}

function pagesByWidget(document: PdfDocument): Map<Dict, PdfPage> {
  const pages = new Map<Dict, PdfPage>();
  for (let number = 1; number <= document.pageTree.count; number++) {
    const page = document.page(number);
    for (const annotation of annotationsOf(page)) if (isWidget(annotation)) pages.set(annotation, page);
  }
  return pages;
}

function walkFieldTree(acroForm: Dict | undefined): { leaves: Dict[]; parents: Map<Dict, Dict> } {
  const leaves: Dict[] = [];
  const parents = new Map<Dict, Dict>();
  const seen = new Set<Dict>();
  const pending = asArray(acroForm?.getArray("Fields")).toReversed();
  while (pending.length > 0) {
    const node = pending.pop();
    if (!(node instanceof Dict) || seen.has(node)) continue;
    seen.add(node);
    const kids = asArray(node.getArray("Kids")).filter((kid) => kid instanceof Dict);
    if (kids.length === 0) leaves.push(node);
    for (const kid of kids.reverse()) {
      if (!seen.has(kid)) parents.set(kid, node);
      pending.push(kid);
    }
  }
  return { leaves, parents };
}

function lineageOf(leaf: Dict, parents: Map<Dict, Dict>): Dict[] {
  const lineage = new Set<Dict>();
  for (let node: unknown = leaf; node instanceof Dict && !lineage.has(node); ) {
    if (lineage.add(node).size > MAX_FIELD_DEPTH) {
      throw new QuireError("MALFORMED", `The PDF's form fields are nested more than ${MAX_FIELD_DEPTH} deep.`);
    }
    node = parents.get(node) ?? node.get("Parent");
  }
  return [...lineage];
}

function typeOf(widget: Widget): FormFieldType | undefined {
  switch (asName(fieldEntry(widget, "FT"))) {
    case "Tx":
      return "TEXT";
    case "Ch":
      return hasFlag(widget, "combo") ? "DROPDOWN" : "LIST";
    case "Btn":
      if (hasFlag(widget, "pushButton")) return "BUTTON";
      return hasFlag(widget, "radio") ? "RADIO" : "CHECKBOX";
    case "Sig":
      return "SIGNATURE";
    default:
      return undefined;
  }
}
