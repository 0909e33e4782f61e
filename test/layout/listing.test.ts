import { expect, test } from "vitest";
import { BOLD, elementsOf, line, lines, page } from "./page-builder.ts";

const textsOf = (words) => elementsOf([page([words])])[0].map(({ text }) => text);

test("the numbered steps of an algorithm keep to their lines", () => {
  const steps = ["1: take the first item", "2: put it on the heap", "3: go back to the start"];
  expect(textsOf(lines(steps, 100, 200))).toEqual(steps);
});

test("so do those that open with a keyword in bold", () => {
  const steps = ["while items are left", "if it is the largest", "return the last one"];
  const words = steps.flatMap((step, i) =>
    line(step, 100, 200 + 12 * i).map((word, at) => (at === 0 ? { ...word, font: BOLD } : word)),
  );
  expect(textsOf(words)).toEqual(steps);
});
