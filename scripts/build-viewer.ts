import { writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licencesOf } from "./licences.ts";

const FILES = ["index.html", "main.tsx", "style.css", "icon.svg"];

const { metafile } = await build({
  entryPoints: [
    ...FILES.map((file) => `src/viewer/${file}`),
    { in: "src/viewer/graphiql/start.ts", out: "graphiql" },
    { in: "src/viewer/graphiql/style.css", out: "graphiql" },
  ],
  loader: { ".html": "copy", ".svg": "copy", ".woff2": "file" },
  outdir: "dist/viewer",
  bundle: true,
  format: "esm",
  minify: true,
  metafile: true,
});
writeFileSync("dist/viewer/LICENSES.txt", licencesOf(metafile));
