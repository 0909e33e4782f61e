import { existsSync } from "node:fs";
import { join } from "node:path";
import { jsonBody, withServer } from "../server.ts";
import { readBaseline, saveBaseline } from "./baseline.ts";
import { type ReportOptions, report, worseThanBaseline } from "./report.ts";
import { type Ask, listFiles, scoreFiles } from "./score-files.ts";
import { SUITES } from "./suites.ts";

interface Options extends ReportOptions {
  url?: string;
  match: string;
  save?: boolean;
}

function askAt(url: string): Ask {
  return async (query, variables) => {
    const body = JSON.stringify({ query, variables });
    return (await fetch(url, { method: "POST", headers: { "content-type": "application/json" }, body })).json();
  };
}

function folderOf(corpus: string, name: string): string {
  return join(corpus, SUITES[name].folder ?? name);
}

async function runSuites(corpus: string, names: string[], options: Options, ask: Ask): Promise<void> {
  const wanted = new RegExp(options.match);
  for (const name of names) {
    const folder = folderOf(corpus, name);
    const files = listFiles(folder, SUITES[name]).filter((file) => wanted.test(file.name));
    const results = await scoreFiles(folder, files, SUITES[name], ask);
    const baseline = readBaseline(name);
    console.log([`\n${name}`, ...report(results, baseline, options)].join("\n  "));
    if (options.save) saveBaseline(name, results);
    else if (worseThanBaseline(results, baseline).some((result) => !result.isHeldOut)) process.exitCode = 1;
  }
}

/** Scores the suites named, or else all that `corpus` has a folder for. Fails if a tuned file got worse. */
export async function measureAccuracy(corpus: string, named: string[], options: Options): Promise<void> {
  const names = named.length ? named : Object.keys(SUITES).filter((name) => existsSync(folderOf(corpus, name)));
  if (!names.length) throw new Error(`${corpus} has no folder named for a suite: ${Object.keys(SUITES).join(", ")}.`);
  if (options.url) return runSuites(corpus, names, options, askAt(options.url));
  await withServer((server) =>
    runSuites(corpus, names, options, async (query, variables) =>
      JSON.parse(String(await server.send(jsonBody(query, variables)))),
    ),
  );
}
