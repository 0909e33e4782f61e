import { expect, test } from "vitest";
import { replaceGetter, replaceMethod, requireOverrides } from "../../../src/pdf/pdfjs/patches/replace-method.ts";
import { applyEdits } from "../../../src/pdf/pdfjs/source-edits.ts";

test("a source edit must fit exactly one place", () => {
  expect(applyEdits("a b", [[/(a)/g, "$1$1"]])).toBe("aa b");
  expect(() => applyEdits("a b", [[/c/g, ""]])).toThrow("fits 0 places");
  expect(() => applyEdits("a a", [[/a/g, ""]])).toThrow("fits 2 places");
});

test("a method that pdf.js has lost cannot be replaced or overridden", () => {
  class Base {
    kept() {}
  }
  class Derived extends Base {
    override kept() {}
    lost() {}
  }
  expect(() => replaceMethod(Base.prototype as Derived, "lost", () => {})).toThrow('no "lost"');
  expect(() => replaceGetter(Base.prototype, "lost", true)).toThrow('no "lost"');
  expect(() => requireOverrides(Derived, [])).toThrow('no "lost"');
  expect(() => requireOverrides(Derived, ["lost"])).not.toThrow();
});
