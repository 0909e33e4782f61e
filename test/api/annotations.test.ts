import { expect, test } from "vitest";
import { codesOf, startServer } from "../support/server.ts";

const { ask, data } = await startServer();
const ANNOTATE = `mutation ($annotations: [AnnotationInput!]!) {
  annotatePdf(source: { path: "form.pdf" }, annotations: $annotations) {
    text
    annotations { kind text quote author color place { pageNumber } boxes { x0 top x1 bottom } replies { text } }
    page(number: 2) { annotations { kind } }
  }
}`;

test("a search hit is highlighted, and read back with its words", async () => {
  const { document } = await data(`{
    document(source: { path: "form.pdf" }) {
      text annotations { kind } search(query: "Workshop booking", first: 1) { boxes { x0 top x1 bottom } }
    }
  }`);
  expect(document.annotations).toEqual([]);
  const { boxes } = document.search[0];
  const { annotatePdf } = await data(ANNOTATE, {
    annotations: [
      { kind: "NOTE", pageNumber: 2, boxes, text: "Read these" },
      { kind: "HIGHLIGHT", pageNumber: 1, boxes, text: "Which one?", author: "Front desk" },
    ],
  });
  expect(annotatePdf).toMatchObject({
    text: document.text,
    annotations: [
      {
        kind: "HIGHLIGHT",
        quote: "Workshop booking",
        author: "Front desk",
        color: "#ffd400",
        place: { pageNumber: 1 },
      },
      { kind: "NOTE", text: "Read these", quote: null, place: { pageNumber: 2 }, replies: [] },
    ],
    page: { annotations: [{ kind: "NOTE" }] },
  });
  expect(annotatePdf.annotations[0].boxes[0].x1).toBeCloseTo(boxes[0].x1, 1);
});

test("a bad annotation is BAD_INPUT", async () => {
  const annotations = [{ kind: "STAMP", pageNumber: 1, boxes: [{ x0: 0, top: 0, x1: 9, bottom: 9 }] }];
  expect(codesOf(await ask(ANNOTATE, { annotations }))).toEqual(["BAD_INPUT"]);
});
