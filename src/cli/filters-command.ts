import { Command } from "commander";
import type { LoadedFilters } from "../formats/filters/load-filters.ts";
import { type ServiceFlags, withReadingFlags } from "./service-flags.ts";

const DIR_ARGUMENT = ["[dir]", "the same as --filters"] as const;

export function filtersCommand(): Command {
  const command = new Command("filters")
    .description("list the file filters in a folder, and what is wrong with them")
    .argument(...DIR_ARGUMENT)
    .action(async (dir: string | undefined, flags: ServiceFlags) => {
      for (const { type, name, output, command } of (await load(dir ?? flags.filters)).filters) {
        const action = command.map((argument) => (/\s|^$/.test(argument) ? `"${argument}"` : argument)).join(" ");
        console.log(`${type.padEnd(6)} ${name.padEnd(14)} ${output.padEnd(9)} ${action || "(already text)"}`);
      }
    });
  command
    .command("test")
    .description("run each filter on the files in its test/ folder")
    .argument(...DIR_ARGUMENT)
    .configureHelp({ showGlobalOptions: true })
    .action(async (dir: string | undefined) => {
      const flags = command.opts<ServiceFlags>();
      const { filters } = await load(dir ?? flags.filters);
      await (await import("./test-filters.ts")).testFilters(filters, flags);
    });
  return withReadingFlags(command);
}

async function load(dir: string | undefined): Promise<LoadedFilters> {
  if (!dir) throw new Error("Name the filters folder with --filters.");
  const loaded = await (await import("../formats/filters/load-filters.ts")).loadFilters(dir);
  for (const warning of loaded.warnings) console.log(`warning: ${warning}`);
  return loaded;
}
