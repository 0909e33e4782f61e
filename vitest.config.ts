import { defineConfig } from "vitest/config";

const TIMEOUT_MS = 120_000;

export default defineConfig({
  // Libraries load graphql's CommonJS build, and two copies of graphql reject each other's types.
  resolve: { alias: [{ find: /^graphql$/, replacement: "graphql/index.js" }] },
  test: {
    // No test may look for credentials at an instance's metadata address.
    env: { AWS_EC2_METADATA_DISABLED: "true" },
    // By default one core is left free, which on two halves the speed.
    maxWorkers: "100%",
    testTimeout: TIMEOUT_MS,
    hookTimeout: TIMEOUT_MS,
    projects: [
      { extends: true, test: { name: "node", include: ["test/**/*.test.ts"], exclude: ["test/system/**"] } },
      // These need programs besides Node, which .ci/run installs.
      { extends: true, test: { name: "system", include: ["test/system/**/*.test.ts"] } },
    ],
  },
});
