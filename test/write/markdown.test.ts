import fc from "fast-check";
import { parseHTML } from "linkedom";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { describe, expect, test } from "vitest";
import { nestItems } from "../../src/model/blocks.ts";
import { textRun } from "../../src/model/inlines.ts";
import { writeHtml } from "../../src/write/html/blocks.ts";
import { escapeMarkdown } from "../../src/write/markdown/escape.ts";
import { writeMarkdown } from "../../src/write/markdown/writer.ts";
import { writeText } from "../../src/write/text.ts";
import { code, figure, furniture, heading, holder, item, list, paragraph, table } from "../support/tree.ts";

const toHtml = (markdown) =>
  micromark(markdown, { extensions: [gfm()], htmlExtensions: [gfmHtml()], allowDangerousHtml: true });
const render = (elements) => parseHTML(`<html><body>${toHtml(writeMarkdown(elements))}</body></html>`).document.body;
const squeeze = (text) => text.replace(/\s+/g, " ").trim();
const tagsOf = (body) => [...body.querySelectorAll("*")].map((node) => node.localName);

const PIECES = [
  ..."#|*<>_`~[]()!\\&;:-+=.1aé$^ \n",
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
    ["paragraph", paragraph, ["p", "br"]],
    ["heading", heading, ["h1"]],
    ["list item", (text) => list(item("•", paragraph(text))), ["ul", "li", "p", "br"]],
    ["quotation", (text) => holder("quote", paragraph(text)), ["blockquote", "p", "br"]],
    ["listing", code, ["pre", "code"]],
  ])("in a %s", (_, make, tags) => {
    fc.assert(
      fc.property(trickyText, (text) => {
        const body = render([make(text)]);
        expect(squeeze(body.textContent)).toBe(squeeze(text));
        expect([...tags, "a"]).toEqual(expect.arrayContaining(tagsOf(body)));
      }),
      RUNS,
    );
  });

  const flag = fc.constantFrom(false, false, true);
  const url = fc.constantFrom(undefined, undefined, "https://example.com/a_(b)");
  const script = fc.constantFrom(undefined, undefined, undefined, "SUPER" as const);
  const runs = fc
    .array(fc.tuple(trickyText, fc.record({ bold: flag, italic: flag, code: flag, struck: flag, script, url })), {
      maxLength: 4,
    })
    .map((each) => each.map(([text, style]) => textRun(text, style)));
  const MARKS = { bold: "strong", italic: "em", struck: "del", code: "code", script: "sup" };
  const bare = (text) => text.replace(/\s/g, "");

  test.each([
    ["a paragraph", paragraph],
    ["a cell", (inlines) => table([[""], [paragraph(inlines)]])],
  ])("among the formatted runs of %s, whose marks cover just their own text", (_, make) => {
    fc.assert(
      fc.property(runs, (inlines) => {
        const body = render([make(inlines)]);
        const textOf = (some) => some.map(({ text }) => text).join("");
        if (make === paragraph) expect(squeeze(body.textContent)).toBe(squeeze(textOf(inlines)));
        expect(bare(body.textContent)).toBe(bare(textOf(inlines)));
        for (const [style, tag] of Object.entries(MARKS)) {
          const marked = [...body.querySelectorAll(tag)].map((node) => node.textContent).join("");
          expect(bare(marked)).toBe(bare(textOf(inlines.filter((run) => run[style]))));
        }
      }),
      RUNS,
    );
  });

  test("in HTML", () => {
    fc.assert(
      fc.property(runs, (inlines) => {
        const { body } = parseHTML(`<html><body>${writeHtml([paragraph(inlines)])}</body></html>`).document;
        expect(bare(body.textContent)).toBe(bare(inlines.map(({ text }) => text).join("")));
        expect(["p", "br", "a", ...Object.values(MARKS)]).toEqual(expect.arrayContaining(tagsOf(body)));
      }),
      RUNS,
    );
  });

  test.each([
    "snake_case and 2 * 3 < 7",
    "see [1] and C# | R&D",
    "about ~5 t",
    "-4 °C",
    "C:\\Users",
    "#1 in sales",
    "costs $5",
  ])("%s needs no escape", (text) => expect(escapeMarkdown(text)).toBe(text));

  test.each(["javascript:alert(1)", " JaVa\tScript:alert(1)", "data:text/html,x"])(
    "%s is no link and no picture",
    (url) => {
      const tree = [paragraph(textRun("go", { url })), figure({ source: { kind: "url", url } })];
      expect(writeMarkdown(tree)).toBe("go\n\n![](#figure-1)");
      expect(writeHtml(tree)).toBe('<p>go</p>\n<figure><img data-figure="figure-1" alt=""></figure>');
    },
  );

  test("dollars never pair up with each other or with a formula's", () => {
    const formula = { kind: "formula", latex: "x^2", text: "x²" };
    expect(writeMarkdown([paragraph("$5 or $6"), paragraph(["$5 for ", formula])])).toBe(
      "\\$5 or \\$6\n\n\\$5 for $x^2$",
    );
  });

  test("a formula is harmless where it is read as Markdown", () => {
    const latex = "<img src=x onerror=x> [a](javascript:x) $ `\n\n# b";
    const body = render([
      { kind: "formula", latex, text: "", number: null, boxes: [] },
      paragraph({ kind: "formula", latex, text: "" }),
    ]);
    expect(tagsOf(body)).toEqual(["p", "p"]);
  });
});

test("runs keep their formatting, with spaces outside the marks", () => {
  const runs = [
    textRun("Bold ", { bold: true }),
    "then ",
    textRun("a`b", { code: true }),
    " ",
    textRun("site", { url: "/a b" }),
    " ",
    textRun("old", { struck: true }),
    " H",
    textRun("2", { script: "SUB" }),
    "O ",
    textRun("all ", { bold: true }),
    textRun("of", { bold: true, italic: true }),
    textRun(" it", { bold: true }),
  ];
  expect(writeMarkdown([paragraph(runs)])).toBe(
    "**Bold** then ``a`b`` [site](/a%20b) ~~old~~ H<sub>2</sub>O **all *of* it**",
  );
});

test("a heading is not also bold", () => {
  const tree = [heading([textRun("Big ", { bold: true }), textRun("fish", { bold: true, italic: true })])];
  expect([writeMarkdown(tree), writeHtml(tree)]).toEqual(["# Big *fish*", "<h1>Big <em>fish</em></h1>"]);
});

test.each([
  ["4,810", "1", "SUPER", "4,810¹"],
  ["10", "−4", "SUPER", "10⁻⁴"],
  ["10", "0.5", "SUPER", "10^0.5"],
  ["1", "st", "SUPER", "1st"],
  ["101", "2", "SUB", "101₂"],
  ["CO", "2", "SUB", "CO2"],
])("in text, %s with %s as %s is %s", (base, text, script: any, written) => {
  expect(writeText([paragraph([base, textRun(text, { script })])])).toBe(written);
});

test("lists nest, and keep labels that Markdown cannot count", () => {
  const items = [
    ["1.", 1, "Pack"],
    ["•", 2, "Tent"],
    ["b)", 2, "Stove"],
    ["2.", 1, "Walk"],
    ["7.", 1, "Rest"],
  ];
  const tree = nestItems(items.map(([marker, depth, text]) => ({ ...item(marker, text), depth })));
  expect(writeMarkdown(tree)).toBe("1. Pack\n   - Tent\n   - b) Stove\n2. Walk\n- 7\\. Rest");
  expect(render(tree).querySelectorAll("ol > li > ul > li")).toHaveLength(2);
  expect(writeHtml(tree)).toBe(
    '<ol><li>Pack<ul><li>Tent</li><li>b) Stove</li></ul></li><li>Walk</li><li value="7">Rest</li></ol>',
  );
  expect(writeText(tree)).toBe("1. Pack\n• Tent\nb) Stove\n2. Walk\n7. Rest");
});

test("quotations, notes and asides hold their blocks", () => {
  const tree = [
    paragraph(["Tides", { kind: "noteMark", label: "1" }]),
    holder("quote", ["One", list(item("•", ["Two", code("a\n\nb")]))]),
    holder("footnote", ["Twice", "a day"], { label: "1" }),
    holder("speakerNote", "Slowly"),
    holder("comment", "Why?", {
      author: "Editor",
      replies: [holder("comment", "Moon", { author: null, replies: [] })],
    }),
  ];
  expect(writeMarkdown(tree).split("\n\n")).toEqual([
    "Tides[^1]",
    "> One\n>\n> - Two\n>\n>   ```\n>   a\n>\n>   b\n>   ```",
    "[^1]: Twice",
    "    a day",
    "> Speaker's notes: Slowly",
    "> Comment by Editor: Why?\n>\n> > Comment: Moon",
  ]);
});

test("figures are counted through the document, and keep their labels", () => {
  const tree = [
    figure({ description: "A [map]", labels: "North\n# 2" }),
    table([["a"], [figure()]]),
    figure({ source: { kind: "url", url: "b.png" } }),
    figure(),
  ];
  expect(writeMarkdown(tree).split("\n\n")).toEqual([
    "![A \\[map\\]](#figure-1)  \nNorth  \n\\# 2",
    "| a |\n| --- |\n| ![](#figure-2) |",
    "![](b.png)",
    "![](#figure-4)",
  ]);
});

test("running headers are in the text but not in the Markdown", () => {
  const tree = [furniture("header", "Almanac"), heading("Tides", 2), furniture("footer", "4")];
  expect(writeMarkdown(tree)).toBe("## Tides");
  expect(writeText(tree)).toBe("Almanac\n\nTides\n\n4");
});
