import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { Command, InvalidArgumentError } from "commander";
import { messageOf } from "../model/problem.ts";
import { flag } from "./flags.ts";
import { type ServiceFlags, serviceOptions, withReadingFlags, withSourceFlags } from "./service-flags.ts";

interface QueryFlags extends ServiceFlags {
  folder: string;
  variables?: Record<string, unknown>;
  operationName?: string;
}

export function queryCommand(): Command {
  const command = new Command("query")
    .description("run a GraphQL operation with no server, and print its result as JSON")
    .argument("<operation>", "a .graphql file, or - for stdin")
    .addOption(flag("--folder <dir>", "the folder whose files `path` may name").default("."))
    .addOption(flag("--variables <json>", "the operation's variables").argParser(parseVariables))
    .addOption(flag("--operation-name <name>", "which of the file's operations to run"))
    .action(query);
  return withReadingFlags(withSourceFlags(command));
}

async function query(file: string, flags: QueryFlags): Promise<void> {
  const source = new TextDecoder().decode(await (file === "-" ? buffer(process.stdin) : readFile(file)));
  const { createServices } = await import("../documents/create-services.ts");
  const services = await createServices({ ...serviceOptions(flags), folder: flags.folder });
  services.pool.warmUp("pdf", 1);
  try {
    const { runOperation } = await import("../graphql/run-operation.ts");
    const operation = { source, variableValues: flags.variables, operationName: flags.operationName };
    const result = await runOperation(services, operation, { publicUrl: flags.publicUrl });
    console.log(JSON.stringify(result, null, process.stdout.isTTY ? 2 : undefined));
    if (result.errors || result.extensions?.omissions) process.exitCode = 1;
  } finally {
    await services.pool.close();
  }
}

function parseVariables(json: string): Record<string, unknown> {
  try {
    return JSON.parse(json);
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error));
  }
}
