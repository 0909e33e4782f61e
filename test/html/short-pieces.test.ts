import { describe, expect, test } from "vitest";
import { articleOf } from "./support.ts";

const SENTENCES = [
  "The harbour bridge will close on Sunday for repairs, the council said.",
  "Buses will run by the ring road, and add ten minutes to each journey.",
  "Engineers found cracks in two of the bearings during a routine check last month.",
  "Walkers and cyclists can still cross on the eastern side of the deck.",
  "The work should end by six on Monday morning, weather permitting.",
  "A second closure is planned for the spring, when the deck is resurfaced.",
];
const BODIES = [
  SENTENCES.map((text) => `<p>${text}</p>`).join(""),
  `<p>${SENTENCES.join(" ")}</p>`,
  SENTENCES.join("<br><br>"),
];
const HEADLINE = "<h1>Bridge to close on Sunday</h1>";

const six = (card: (link: string, title: string, words: string) => string) =>
  [1, 2, 3, 4, 5, 6]
    .map((n) =>
      card(
        `/story-${n}`,
        `Story number ${n} about the old town`,
        `Residents of ward ${n} have waited for years, and the mayor now says that the money, promised in May, will come.`,
      ),
    )
    .join("");

describe.each<[string, (body: string, after: string) => string]>([
  ["in an article", (body, after) => `<main><article>${HEADLINE}${body}</article>${after}</main>`],
  ["in a div", (body, after) => `<div>${HEADLINE}<div>${body}</div>${after}</div>`],
  ["in no element of its own", (body, after) => `<div>${HEADLINE}${body}${after}</div>`],
  [
    "in suspect wrappers",
    (body, after) =>
      `<div class=sidebar-right>${HEADLINE}<div class=social-wrap>${body}</div></div><div>${after}</div>`,
  ],
])("a short piece %s", (_, page) => {
  test.each([
    ["nothing", ""],
    [
      "cards",
      `<div>${six((link, title, words) => `<div><h3><a href=${link}>${title}</a></h3><p>${words}</p></div>`)}</div>`,
    ],
    [
      "loose titles",
      `<h2>Also today</h2>${six((link, title, words) => `<h3><a href=${link}>${title}</a></h3><p>${words}</p>`)}`,
    ],
    [
      "cards without headings",
      `<div>${six((link, title, words) => `<div><a href=${link}>${title}</a><p>${words}</p></div>`)}</div>`,
    ],
    [
      "cards to read on",
      `<div>${six((link, title, words) => `<div><h3>${title}</h3><p>${words} <a href=${link}>Read more</a></p></div>`)}</div>`,
    ],
    [
      "a list",
      `<h2>More news</h2><ul>${six((link, title, words) => `<li><a href=${link}>${title}</a><br>${words}`)}</ul>`,
    ],
    [
      "other articles",
      six(
        (link, title, words) =>
          `<article><a href=${link}><img src=a.jpg></a><h2>${title}</h2><p>${words}</p></article>`,
      ),
    ],
    ["comments", `<div id=comments>${six((_link, title, words) => `<p>${title}. ${words} ${words}</p>`)}</div>`],
  ])("before %s is its own text", async (_, after) => {
    for (const body of BODIES) {
      const { text } = await articleOf(`<title>Bridge to close on Sunday</title>${page(body, after)}`);
      expect(text?.replaceAll("\n\n", " ")).toBe(SENTENCES.join(" "));
    }
  });
});
