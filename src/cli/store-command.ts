import { Command } from "commander";
import { flag } from "./flags.ts";
import { withStoreFlags } from "./service-flags.ts";
import type { StoreFlags } from "./store.ts";

export function storeCommand(): Command {
  const list = new Command("list")
    .description("print each stored document's id, size, time, expiry and name, oldest first")
    .addOption(flag("--json", "print JSON Lines"))
    .action(async (flags: StoreFlags) => (await import("./store.ts")).listStored(flags));
  const remove = new Command("delete")
    .description("delete stored documents, and the results that were kept of them")
    .argument("<ids...>", "as `quire store list` prints them")
    .action(async (ids: string[], flags: StoreFlags) => (await import("./store.ts")).deleteStored(ids, flags));
  return new Command("store")
    .description("list or delete stored documents")
    .addCommand(withStoreFlags(list))
    .addCommand(withStoreFlags(remove));
}
