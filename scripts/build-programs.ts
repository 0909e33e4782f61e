import { readFileSync, writeFileSync } from "node:fs";
import { type BuildOptions, build } from "esbuild";
import { licencesOf } from "./licences.ts";

/** What a command loads before it can answer: hundreds of small modules, which take longer to find than to run. */
const START_UP_PACKAGES =
  /^(graphql|graphql-yoga|@graphql-tools\/.*|@pothos\/.*|.*defer-stream|commander|dataloader|lru-cache|prom-client)$/;
/** For the CommonJS among them. */
const REQUIRE =
  'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);';

const { dependencies, peerDependencies } = JSON.parse(readFileSync("package.json", "utf8"));
const common: BuildOptions = {
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  target: "node20.19",
  // Otherwise each literal with \p{…} becomes a `new RegExp` at every call.
  supported: { "regexp-unicode-property-escapes": true },
};
const external = [...Object.keys({ ...dependencies, ...peerDependencies }), "#pdfjs/*"];

// The library must share its host's copy of graphql, so it bundles no package.
await build({ ...common, entryPoints: ["src/index.ts"], outdir: "dist/library", external });
await build({ ...common, entryPoints: ["src/workers/child/main.ts"], outdir: "dist/worker", external });
const { metafile } = await build({
  ...common,
  entryPoints: ["src/cli/main.ts"],
  outdir: "dist/cli",
  external: external.filter((name) => !START_UP_PACKAGES.test(name)),
  mainFields: ["module", "main"],
  banner: { js: REQUIRE },
  metafile: true,
});

writeFileSync("dist/cli/LICENSES.txt", licencesOf(metafile));
