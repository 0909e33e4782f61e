import type { Dict } from "../core.ts";
import { annotationsOf, type PdfPage, resourcesOf } from "../page.ts";
import { asList, asName, asStream } from "../values.ts";
import { IDS, type PageEvaluator } from "./page-evaluator.ts";
import { AnnotationFactory, StreamsSequenceStream } from "./pdfjs.ts";

const DISPLAY_INTENT = 2;

/** Fills the evaluator's operators with the page's content, then its annotations and form fields. */
export async function listOperators(page: PdfPage, evaluator: PageEvaluator): Promise<void> {
  const { xref, operators } = evaluator;
  const parts = asList(page.dict.getArray("Contents")).flatMap((part) => asStream(part) ?? []);
  const stream = parts.length === 1 ? parts[0] : new StreamsSequenceStream(parts, skipDamaged);
  await evaluator.getOperatorList({
    stream,
    task: evaluator,
    resources: resourcesOf(page, xref),
    operatorList: operators,
  });
  const annotations = annotationsOf(page).filter(canShow);
  if (annotations.length > 0) await addAnnotations(annotations, evaluator);
  evaluator.ensureNotTerminated();
}

async function addAnnotations(annotations: Dict[], evaluator: PageEvaluator): Promise<void> {
  const globals = await AnnotationFactory.createGlobals(evaluator.xref.pdfManager);
  for (const dict of annotations.toSorted((a, b) => Number(isField(a)) - Number(isField(b)))) {
    try {
      const annotation = await AnnotationFactory.create(evaluator.xref, dict, globals, IDS);
      if (!annotation?.mustBeViewed()) continue;
      evaluator.operators.addOpList((await annotation.getOperatorList(evaluator, evaluator, DISPLAY_INTENT)).opList);
    } catch {
      skipDamaged();
    }
  }
}

/** As viewers do, the rest of the page is still shown. */
function skipDamaged(): void {}

function canShow(annotation: Dict): boolean {
  const subtype = asName(annotation.get("Subtype"));
  return subtype !== "Popup" && (subtype !== "Link" || annotation.has("AP"));
}

function isField(annotation: Dict): boolean {
  return asName(annotation.get("Subtype")) === "Widget";
}
