import fc from "fast-check";
import { parseHTML } from "linkedom";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { describe, expect, test } from "vitest";
import { escapeMarkdown } from "../../src/write/escape.ts";
import { writeMarkdown } from "../../src/write/markdown.ts";
import { writeText } from "../../src/write/text.ts";
import { element } from "../layout/page-builder.ts";

const toHtml = (markdown) =>
  micromark(markdown, { extensions: [gfm()], htmlExtensions: [gfmHtml()], allowDangerousHtml: true });
const render = (elements) => parseHTML(`<html><body>${toHtml(writeMarkdown(elements))}</body></html>`).document.body;
const squeeze = (text) => text.replace(/\s+/g, " ").trim();
const tagsOf = (body) => [...body.querySelectorAll("*")].map((node) => node.localName);

const PIECES = [
  ..."#|*<>_`~[]()!\\&;:-+=.1aé \n",
  "  ",
  "<b>",
  "&amp;",
  "http://a.co/",
  "www.a.co",
  "a@b.co",
  "1. ",
  "---",
  "[x] ",
];
const trickyText = fc.array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 12 }).map((parts) => parts.join(""));
const RUNS = { seed: 3, numRuns: 600 };

describe("a document's text stays text", () => {
  test.each([
    ["PARAGRAPH", ["p", "br"]],
    ["HEADING", ["h1"]],
    ["LIST_ITEM", ["ul", "li", "p", "br"]],
    ["CODE", ["pre", "code"]],
  ])("in a %s", (kind, tags) => {
    fc.assert(
      fc.property(trickyText, (text) => {
        const body = render([element(kind, text)]);
        expect(squeeze(body.textContent)).toBe(squeeze(text));
        expect([...tags, "a"]).toEqual(expect.arrayContaining(tagsOf(body)));
      }),
      RUNS,
    );
  });

  test("among formatted runs", () => {
    const href = fc.constantFrom(undefined, undefined, "https://example.com/a_(b)");
    const run = fc.record(
      { text: trickyText, bold: fc.boolean(), italic: fc.boolean(), code: fc.boolean(), href },
      { requiredKeys: ["text"] },
    );
    fc.assert(
      fc.property(fc.array(run, { maxLength: 4 }), (runs) => {
        const text = runs.map((each) => each.text).join("");
        expect(squeeze(render([element("PARAGRAPH", text, { runs })]).textContent)).toBe(squeeze(text));
      }),
      RUNS,
    );
  });

  test.each(["snake_case and 2 * 3 < 7", "see [1] and C# | R&D", "about ~5 t", "-4 °C", "C:\\Users", "#1 in sales"])(
    "%s needs no escape",
    (text) => expect(escapeMarkdown(text)).toBe(text),
  );

  test.each(["javascript:alert(1)", " JaVa\tScript:alert(1)", "data:text/html,x"])("%s is no link", (href) => {
    expect(writeMarkdown([element("PARAGRAPH", "go", { runs: [{ text: "go", href }] })])).toBe("go");
  });
});

test("runs keep their formatting, with spaces outside the marks", () => {
  const runs = [
    { text: "Bold ", bold: true },
    { text: "then " },
    { text: "a`b", code: true },
    { text: " " },
    { text: "site", href: "/a b" },
  ];
  expect(writeMarkdown([element("PARAGRAPH", "Bold then a`b site", { runs })])).toBe(
    "**Bold** then ``a`b`` [site](/a%20b)",
  );
});

test("lists nest, and keep labels that Markdown cannot count", () => {
  const items = [
    ["1.", 1, "Pack"],
    ["•", 2, "Tent"],
    ["b)", 2, "Stove"],
    ["2.", 1, "Walk"],
    ["7.", 1, "Rest"],
  ];
  const elements = items.map(([marker, level, text]) => element("LIST_ITEM", text, { marker, level }));
  expect(writeMarkdown(elements)).toBe("1. Pack\n   - Tent\n   - b) Stove\n2. Walk\n- 7\\. Rest");
  expect(render(elements).querySelectorAll("ol > li > ul > li")).toHaveLength(2);
});

test("running headers are in the text but not in the Markdown", () => {
  const elements = [
    element("PAGE_HEADER", "Almanac"),
    element("HEADING", "Tides", { level: 2 }),
    element("PAGE_FOOTER", "4"),
  ];
  expect(writeMarkdown(elements)).toBe("## Tides");
  expect(writeText(elements)).toBe("Almanac\n\nTides\n\n4");
});
