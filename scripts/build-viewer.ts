import { build } from "esbuild";

await build({
  entryPoints: ["index.html", "main.ts", "style.css", "icon.svg"].map((file) => `src/viewer/${file}`),
  loader: { ".html": "copy", ".svg": "copy" },
  outdir: "dist/viewer",
  bundle: true,
  format: "esm",
  minify: true,
});
