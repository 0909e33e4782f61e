#!/usr/bin/env node
import { createRequire } from "node:module";
import { Command } from "commander";
import { messageOf } from "../model/problem.ts";
import { exitOnSignals } from "./exit-on-signals.ts";
import { explainCommand } from "./explain-command.ts";
import { extractCommand } from "./extract-command.ts";
import { filtersCommand } from "./filters-command.ts";
import { mcpCommand } from "./mcp-command.ts";
import { queryCommand } from "./query-command.ts";
import { serveCommand } from "./serve-command.ts";
import { storeCommand } from "./store-command.ts";

const { description, version } = createRequire(import.meta.url)("quire/package.json");

// A reader such as `head` may close the pipe early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") throw error;
  process.exit();
});

// Each command imports what it needs when it runs, and starts its workers first, so that they load side by side.
const program = new Command("quire").description(description).version(version);
for (const command of [
  serveCommand(),
  extractCommand(),
  queryCommand(),
  explainCommand(),
  mcpCommand(),
  storeCommand(),
  filtersCommand(),
])
  program.addCommand(command);
// The server drains first.
program.hook("preAction", (_, command) => {
  if (command.name() !== "serve") exitOnSignals();
});

await program.parseAsync().catch((error: unknown) => {
  console.error(`quire: ${messageOf(error)}`);
  process.exitCode = 1;
});
