import { readFileSync } from "node:fs";
import { satisfies } from "semver";
import { expect, test } from "vitest";

const read = (file) => JSON.parse(readFileSync(file, "utf8"));

test("every locked package admits the oldest Node that Quire does, with no override", () => {
  const { engines, overrides } = read("package.json");
  const oldest = /[\d.]+/.exec(engines.node)![0];
  const packages = Object.entries<any>(read("package-lock.json").packages);
  const refusing = packages.filter(([, entry]) => !entry.optional && !satisfies(oldest, entry.engines?.node ?? "*"));
  expect([refusing.map(([path]) => path), overrides]).toEqual([[], undefined]);
});
