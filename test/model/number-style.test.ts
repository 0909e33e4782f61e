import { expect, test } from "vitest";
import { formatNumber, styleOfSample } from "../../src/model/number-style.ts";

test.each([
  ["upperRoman", 1994, "MCMXCIV"],
  ["lowerLetter", 28, "bb"],
  ["lowerLetter", 0, "0"],
  ["ordinal", 112, "112th"],
  ["ordinal", 23, "23rd"],
  ["cardinalText", 121, "One hundred twenty-one"],
  ["ordinalText", 40, "Fortieth"],
  ["russianLower", 10, "к"],
  ["hebrew1", 115, "קטו"],
  ["chineseCounting", 12, "十二"],
  ["chineseCounting", 20, "二十"],
  ["japaneseCounting", 105, "百五"],
  ["decimalEnclosedCircle", 3, "③"],
  ["decimalEnclosedCircle", 21, "21"],
  ["constructor", 7, "7"],
])("%s writes %i as %s", (style, number, text) => expect(formatNumber(number, style)).toBe(text));

test("a sample names its style", () => {
  const samples = ["1", "i", "A", "一, 二, 三, ...", "001, 002", "?"];
  expect(samples.map((sample) => formatNumber(4, styleOfSample(sample)))).toEqual(["4", "iv", "D", "四", "004", "4"]);
});
