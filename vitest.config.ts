import { readdirSync, readFileSync } from "node:fs";
import { defineConfig } from "vitest/config";

const TIMEOUT_MS = 120_000;
const SYSTEM = "test/system/";
/** Any use of `vi`, but to wait or to set the clock for one test. */
const MOCKS = /\bvi\.(?!wait|spyOn\(Date)/;

const files = readdirSync("test", { recursive: true, encoding: "utf8" })
  .map((file) => `test/${file.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts") && !file.startsWith(SYSTEM));
const mocking = files.filter((file) => MOCKS.test(readFileSync(file, "utf8")));

export default defineConfig({
  // Libraries load graphql's CommonJS build, and two copies of graphql reject each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    // No test may look for credentials at an instance's metadata address.
    env: { AWS_EC2_METADATA_DISABLED: "true" },
    setupFiles: ["test/support/set-up.ts"],
    // By default one core is left free, which on two halves the speed.
    maxWorkers: "100%",
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    projects: [
      // Loading the modules anew for each file would take a third of the run, so only files that mock do.
      { extends: true, test: { name: "node", include: files, exclude: mocking, isolate: false } },
      { extends: true, test: { name: "mocking", include: mocking } },
      // These need programs besides Node, which .ci/run installs.
      { extends: true, test: { name: "system", include: [`${SYSTEM}**/*.test.ts`] } },
    ],
  },
});
