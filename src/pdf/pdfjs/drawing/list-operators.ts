import { uprightTurn } from "../../annotations/placement.ts";
import { pageBytes } from "../../content/page-bytes.ts";
import type { PdfDocument } from "../../document.ts";
import { isWidget } from "../../forms/field-tree.ts";
import { type Matrix, multiply, transformRect } from "../../matrix.ts";
import { annotationsOf, type PdfPage, resourcesOf } from "../../page.ts";
import { asDict, asName } from "../../values.ts";
import type { Dict } from "../core.ts";
import { AnnotationFactory, ByteStream, OPS, type Operators } from "./names.ts";
import { IDS, type PageEvaluator } from "./page-evaluator.ts";

const DISPLAY_INTENT = 2;

export interface Drawing {
  page: PdfPage;
  content: Uint8Array;
  resources: Dict;
  annotations: Dict[];
}

export function findDrawing(document: PdfDocument, pageNumber: number): Drawing {
  const page = document.page(pageNumber);
  return {
    page,
    content: pageBytes(page, document),
    resources: resourcesOf(page, document.xref),
    annotations: annotationsOf(page).filter(canShow),
  };
}

/** Fills the evaluator's operators with the page's content, then its annotations and form fields. */
export async function listOperators(
  { page, content, resources, annotations }: Drawing,
  evaluator: PageEvaluator,
): Promise<void> {
  const stream = new ByteStream(new Uint8Array(content));
  await evaluator.getOperatorList({ stream, task: evaluator, resources, operatorList: evaluator.operators });
  if (annotations.length > 0) await addAnnotations(annotations, page, evaluator);
}

async function addAnnotations(annotations: Dict[], page: PdfPage, evaluator: PageEvaluator): Promise<void> {
  const globals = await AnnotationFactory.createGlobals(evaluator.xref.pdfManager);
  for (const dict of annotations.toSorted((a, b) => Number(isWidget(a)) - Number(isWidget(b)))) {
    try {
      const annotation = await AnnotationFactory.create(evaluator.xref, await drawable(dict), globals, IDS);
      if (!annotation?.mustBeViewed()) continue;
      // Without being asked, pdf.js shows no value for a field that has no appearance.
      annotation._needAppearances ||= !annotation.appearance;
      const { opList } = await annotation.getOperatorList(evaluator, evaluator, DISPLAY_INTENT);
      keepUpright(opList, dict, page);
      evaluator.operators.addOpList(opList);
    } catch {
      // As in a viewer, a damaged annotation does not cost the page.
    }
  }
}

/** pdf.js leaves a note that has no appearance to its viewer. */
async function drawable(annotation: Dict): Promise<Dict> {
  const subtype = asName(annotation.get("Subtype"));
  if ((subtype !== "Text" && subtype !== "FreeText") || asDict(annotation.get("AP"))?.has("N")) return annotation;
  return (await import("../../edit/annotate/with-appearance.ts")).withAppearance(annotation);
}

/** pdf.js leaves this to its viewer. */
function keepUpright({ fnArray, argsArray }: Operators, annotation: Dict, page: PdfPage): void {
  const args = argsArray[fnArray.indexOf(OPS.beginAnnotation)] as [id: string, rect: number[], fit: Matrix] | undefined;
  const turn = args && uprightTurn(annotation, args[1], page);
  if (!turn) return;
  const { x0, top, x1, bottom } = transformRect(args[1], turn);
  args[1] = [x0, top, x1, bottom];
  args[2] = multiply(args[2], turn);
}

function canShow(annotation: Dict): boolean {
  const subtype = asName(annotation.get("Subtype"));
  return subtype !== "Popup" && (subtype !== "Link" || annotation.has("AP"));
}
