import type { Annotation } from "../model/annotation.ts";
import type { ElementPart, FigurePart, TablePart } from "../model/parts.ts";
import type { Spot } from "../model/spot.ts";
import type { Content } from "./content.ts";
import type { DocumentHandle } from "./document-handle.ts";

/** With the document or the member that holds it. */
export type Held<Part> = Part & { document: DocumentHandle };

export type Place = Held<Spot>;
export type HeldAnnotation = Held<Annotation & { spot: Spot }>;
export type FigureHandle = Held<FigurePart>;

export interface TableHandle extends Held<TablePart> {
  content: Content;
  joinPages: boolean;
  /** From 0, and again on each page. */
  index: number;
}

export interface ElementHandle extends Held<Omit<ElementPart, "table" | "figure">> {
  content: Content;
  /** Among its content's elements. */
  position: number;
  table?: TableHandle;
  figure?: FigureHandle;
}

// Spreads come last in this file: one that keys follow is seven times slower, on lists of any length.
export function placeOf({ document, spot }: Held<{ spot: Spot }>): Place {
  return { document, ...spot };
}

export function heldBy<Part>(document: DocumentHandle, parts: Part[]): Held<Part>[] {
  return parts.map((part) => ({ document, ...part }));
}

export async function figuresIn(content: Content): Promise<FigureHandle[]> {
  return heldBy(content.document, await content.write("figures", null));
}

export async function tablesIn(content: Content, joinPages: boolean = false): Promise<TableHandle[]> {
  const parts = await content.write("tables", { joinPages });
  return numberTables(parts.map((part) => tableHandle(part, content, joinPages)));
}

export async function elementsIn(content: Content): Promise<ElementHandle[]> {
  const { document } = content;
  const elements = (await content.write("elements", null)).map((part, position) => {
    const element = { document, content, position, ...part } as ElementHandle;
    if (part.table) element.table = tableHandle(part.table, content, false);
    if (part.figure) element.figure = { document, ...part.figure };
    return element;
  });
  numberTables(elements.flatMap(({ table }) => table ?? []));
  return elements;
}

/** Sets each table's `index`. */
export function numberTables(tables: TableHandle[]): TableHandle[] {
  tables.forEach((table, at) => {
    const before = at > 0 ? tables[at - 1] : undefined;
    table.index = before && before.spot.pageNumber === table.spot.pageNumber ? before.index + 1 : 0;
  });
  return tables;
}

function tableHandle(part: TablePart, content: Content, joinPages: boolean): TableHandle {
  return { document: content.document, content, joinPages, index: 0, ...part };
}
