import type { Element } from "../../../model/element.ts";
import type { OpenReader } from "../../../model/reader.ts";
import { guardReader } from "../../guard-reader.ts";
import { slideElements } from "../common/slide-elements.ts";
import { packageMetadata } from "../ooxml/package-metadata.ts";
import { Part } from "../ooxml/part.ts";
import { Layouts } from "./layouts.ts";
import { readSlide } from "./read-slide.ts";

export const open: OpenReader = guardReader("presentation", async (input) => {
  const main = await Part.openMain(input);
  return { elements: async () => readSlides(main), metadata: async () => packageMetadata(main.pack) };
});

function readSlides(main: Part): Element[] {
  const layouts = new Layouts();
  return listSlides(main).flatMap((part, index) => slideElements(readSlide(part, layouts), index));
}

function listSlides(main: Part): Part[] {
  // An add-in holds only macros.
  if (main.path.endsWith(".bin")) return [];
  const root = main.xml();
  if (root.name === "sld") return [main];
  const ids = root.child("sldIdLst")?.children() ?? [];
  return ids.map((id, index) => main.required(id.attr(":id"), `slide ${index + 1}`));
}
