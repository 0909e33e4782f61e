import { Command } from "commander";
import { flag, listFlag, parseAmount, parseHttpUrl, wholeNumber } from "./flags.ts";
import type { ServeFlags } from "./serve.ts";
import { withReadingFlags, withSourceFlags } from "./service-flags.ts";

const MAX_PORT = 65_535;

export function serveCommand(): Command {
  const command = new Command("serve")
    .description("serve the API at /graphql, and the viewer at /")
    .argument("[folder]", "the folder whose files `path` may name (default: none; env: QUIRE_FOLDER)")
    .addOption(flag("--port <number>", "0 picks a free one").default(4000).argParser(wholeNumber(0, MAX_PORT)))
    .addOption(flag("--host <address>", "the address to bind").default("127.0.0.1"))
    .addOption(flag("--token <text>", "ask for this bearer token"))
    .addOption(flag("--allow-unauthenticated", "bind beyond loopback without a token"))
    .addOption(
      listFlag("--cors-origin <origin>", "an origin whose pages may call the API", (origin) =>
        origin === "*" ? origin : parseHttpUrl(origin),
      ),
    )
    .addOption(listFlag("--server-name <name>", "a further name that the Host header may have"))
    .addOption(flag("--queue <url>", "redis://host:port, through which replicas share jobs; needs --store"))
    .addOption(
      flag("--log-level <level>", "of the JSON log on stderr")
        .choices(["info", "warn", "error", "silent"])
        .default("info"),
    )
    .addOption(flag("--drain-seconds <n>", "how long SIGTERM waits for requests").default(25).argParser(parseAmount))
    .action(async (folder: string | undefined, flags: ServeFlags) => {
      await (await import("./serve.ts")).serve(folder ?? process.env.QUIRE_FOLDER, flags);
    });
  return withReadingFlags(withSourceFlags(command));
}
