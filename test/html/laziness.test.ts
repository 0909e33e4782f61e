import { Readability } from "@mozilla/readability";
import TurndownService from "turndown/lib/turndown.browser.cjs.js";
import { afterEach, expect, test, vi } from "vitest";
import type { ArticleField } from "../../src/model/article.ts";
import { ALL_FIELDS, openHtml, PROSE } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

test.each<[ArticleField[], number, number]>([
  [["title", "byline", "publishedAt", "tags"], 0, 0],
  [["text", "html", "wordCount"], 1, 0],
  [ALL_FIELDS, 1, 1],
])("%j runs Readability %i times and turndown %i times", async (fields, scorings, conversions) => {
  const parse = vi.spyOn(Readability.prototype, "parse");
  const turndown = vi.spyOn(TurndownService.prototype, "turndown");
  await (await openHtml(`${PROSE}<p>A <b>spring</b> tide`)).article!(fields, {});
  expect([parse.mock.calls.length, turndown.mock.calls.length]).toEqual([scorings, conversions]);
});
