import type { Limits } from "../../model/limits.ts";
import { entriesOf, figuresOf } from "../../write/entries.ts";
import type { Outcome } from "../messages.ts";
import { toOutcome } from "../outcome.ts";
import type { HeldDocument } from "./held-document.ts";
import { TIME_SLICE_MS } from "./read-pages.ts";
import { type Content, contentOf, type Subject } from "./subjects.ts";
import { VIEWS, type ViewName } from "./views.ts";

export interface ViewOrder {
  /** Equal keys stand for equal subjects. */
  subjectKey: string;
  subject: Subject;
  view: ViewName;
  args: unknown;
}

const MAY_HAVE_PICTURES = /!\[|<img/i;

type View = (args: unknown, content: Content, limits: Limits) => unknown;

/** A table's cells are asked for after the tables are listed, and should not cost the assembly again. */
const lastContent = new WeakMap<HeldDocument, { key: string; content: Content }>();

/** An outcome for each order that there was time for. */
export async function writeViews(orders: ViewOrder[], document: HeldDocument): Promise<Outcome<unknown>[]> {
  const deadline = performance.now() + TIME_SLICE_MS;
  const outcomes: Outcome<unknown>[] = [];
  for (const order of orders) {
    outcomes.push(await toOutcome(() => writeView(order, document)));
    if (performance.now() > deadline) break;
  }
  return outcomes;
}

async function writeView({ subjectKey, subject, view, args }: ViewOrder, document: HeldDocument): Promise<unknown> {
  // A Markdown file is its own Markdown.
  const source = view === "markdown" && subject.kind === "document" && (await document.reader()).markdown;
  if (source) {
    const text = await source();
    // Only a container counts its members' figures.
    const isCounted = (args as { notePrefix?: string }).notePrefix && MAY_HAVE_PICTURES.test(text);
    return { text, figureCount: isCounted ? figuresOf(entriesOf(await document.tree())).length : 0 };
  }

  const last = lastContent.get(document);
  const content = last?.key === subjectKey ? last.content : await contentOf(subject, document);
  lastContent.set(document, { key: subjectKey, content });
  return (VIEWS[view] as View)(args, content, document.scope.settings.limits);
}
