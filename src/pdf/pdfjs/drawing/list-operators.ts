import { pageBytes } from "../../content/page-bytes.ts";
import type { PdfDocument } from "../../document.ts";
import type { Matrix } from "../../matrix.ts";
import { annotationsOf, resourcesOf } from "../../page.ts";
import { asName } from "../../values.ts";
import type { Dict } from "../core.ts";
import { AnnotationFactory, ByteStream } from "./names.ts";
import { IDS, type PageEvaluator } from "./page-evaluator.ts";

const DISPLAY_INTENT = 2;

export interface Drawing {
  transform: Matrix;
  content: Uint8Array;
  resources: Dict;
  annotations: Dict[];
}

export function findDrawing(document: PdfDocument, pageNumber: number): Drawing {
  const page = document.page(pageNumber);
  return {
    transform: page.transform,
    content: pageBytes(page, document),
    resources: resourcesOf(page, document.xref),
    annotations: annotationsOf(page).filter(canShow),
  };
}

/** Fills the evaluator's operators with the page's content, then its annotations and form fields. */
export async function listOperators(
  { content, resources, annotations }: Drawing,
  evaluator: PageEvaluator,
): Promise<void> {
  const stream = new ByteStream(new Uint8Array(content));
  await evaluator.getOperatorList({ stream, task: evaluator, resources, operatorList: evaluator.operators });
  if (annotations.length > 0) await addAnnotations(annotations, evaluator);
}

async function addAnnotations(annotations: Dict[], evaluator: PageEvaluator): Promise<void> {
  const globals = await AnnotationFactory.createGlobals(evaluator.xref.pdfManager);
  for (const dict of annotations.toSorted((a, b) => Number(isField(a)) - Number(isField(b)))) {
    try {
      const annotation = await AnnotationFactory.create(evaluator.xref, dict, globals, IDS);
      if (!annotation?.mustBeViewed()) continue;
      // Without being asked, pdf.js shows no value for a field that has no appearance.
      annotation._needAppearances ||= !annotation.appearance;
      evaluator.operators.addOpList((await annotation.getOperatorList(evaluator, evaluator, DISPLAY_INTENT)).opList);
    } catch {
      // As in a viewer, a damaged annotation does not cost the page.
    }
  }
}

function canShow(annotation: Dict): boolean {
  const subtype = asName(annotation.get("Subtype"));
  return subtype !== "Popup" && (subtype !== "Link" || annotation.has("AP"));
}

function isField(annotation: Dict): boolean {
  return asName(annotation.get("Subtype")) === "Widget";
}
