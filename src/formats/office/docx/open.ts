import type { Element } from "../../../model/element.ts";
import { enforceLimit } from "../../../model/limits.ts";
import { QuireError } from "../../../model/problem.ts";
import type { OpenReader, ReaderInput } from "../../../model/reader.ts";
import { detectType } from "../../detect.ts";
import { guardReader } from "../../guard-reader.ts";
import { builtInFormat } from "../../registry.ts";
import { Asides } from "../common/asides.ts";
import type { XmlNode } from "../common/xml-node.ts";
import { packageMetadata } from "../ooxml/package-metadata.ts";
import { Part } from "../ooxml/part.ts";
import { Numbering } from "./numbering.ts";
import { Story, type StoryContext } from "./story.ts";
import { Styles } from "./styles.ts";

export const open: OpenReader = guardReader("Word document", async (input) => {
  const main = await Part.openMain(input);
  return { elements: () => readDocument(main, input, 0), metadata: async () => packageMetadata(main.pack) };
});

async function readDocument(main: Part, input: ReaderInput, depth: number): Promise<Element[]> {
  main.pack.limitBody(main.path);
  const context: StoryContext = {
    styles: new Styles(main.related("styles")[0]?.xml()),
    numbering: new Numbering(main.related("numbering")[0]?.xml()),
  };
  const asides = readAsides(main, context);
  const story = new Story(main, { ...context, citeNote: noteCiter(main, context, asides) });
  const blocks: (Element[] | Part)[] = [];
  main.xml((node, parent) => {
    if (parent.name !== "body") return false;
    blocks.push(node.name === "altChunk" ? main.required(node.attr(":id"), "inserted content") : story.read(node));
    return true;
  });
  const body: Element[][] = [];
  for (const block of blocks) body.push(block instanceof Part ? await readInserted(block, input, depth + 1) : block);
  return asides.around(body.flat());
}

function readAsides(main: Part, context: StoryContext): Asides {
  const asides = new Asides();
  const read = (part: Part): Element[] => new Story(part, context).read(part.xml());
  for (const part of main.related("header")) asides.addMargin("PAGE_HEADER", read(part));
  for (const part of main.related("footer")) asides.addMargin("PAGE_FOOTER", read(part));
  for (const part of main.related("comments")) {
    for (const comment of part.xml().children()) asides.addComment(new Story(part, context).read(comment));
  }
  return asides;
}

/** Notes are numbered as the body cites them, which leaves out those of deleted text. */
function noteCiter(main: Part, context: StoryContext, asides: Asides): (reference: XmlNode) => string {
  const notes = new Map<string, Element[]>();
  const marks = new Map<string, string>();
  for (const part of main.related("footnotes").concat(main.related("endnotes"))) {
    for (const note of part.xml().children()) {
      notes.set(`${note.name}Reference ${note.attr(":id")}`, new Story(part, context).read(note));
    }
  }
  return (reference) => {
    const key = `${reference.name} ${reference.attr(":id")}`;
    const mark = marks.get(key) ?? asides.addNote(notes.get(key) ?? []);
    marks.set(key, mark);
    return mark;
  };
}

/** Report generators insert whole HTML, RTF or Word files, which Word converts when it opens the document. */
async function readInserted(part: Part, outer: ReaderInput, depth: number): Promise<Element[]> {
  enforceLimit(outer.settings.limits, "maxArchiveDepth", depth, "The nesting of inserted documents");
  const bytes = part.pack.read(part.path);
  const { type } = await detectType(bytes, {});
  const input = { bytes, type, settings: outer.settings };
  if (type === "docx") return readDocument(await Part.openMain(input), input, depth);
  const reader = await (await builtInFormat(type)?.load())?.open(input);
  if (!reader?.elements)
    throw new QuireError("UNSUPPORTED_FORMAT", `The inserted content ${part.path} cannot be read.`);
  return reader.elements();
}
