import { once } from "node:events";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join, resolve } from "node:path";
import type { Output } from "./converters.ts";
import type { Input } from "./find-inputs.ts";

/** Takes one input's outputs as they are made. It is called for the inputs in order, without waiting. */
type Sink = (input: Input, convert: (saveBeside?: SaveBeside) => AsyncIterable<Output>) => Promise<void>;

/** Writes a file that an output refers to, in the same folder, and gives its name. */
export type SaveBeside = (output: Output) => Promise<string>;

/** Prints the inputs in order, each under its name when there are several and the format allows. */
export function stdoutSink(hasTitles: boolean): Sink {
  let turn: Promise<unknown> = Promise.resolve();
  return (input, convert) => {
    const printed = Promise.all([collectForStdout(convert()), turn]).then(async ([parts]) => {
      if (hasTitles) await print(`==> ${input.path} <==\n`);
      for (const [index, data] of parts.entries()) {
        await print(data);
        if (hasTitles || index < parts.length - 1) await print("\n");
      }
    });
    turn = Promise.allSettled([turn, printed]);
    return printed;
  };
}

async function collectForStdout(outputs: AsyncIterable<Output>): Promise<Output["data"][]> {
  const parts: Output["data"][] = [];
  for await (const { data } of outputs) {
    if (typeof data !== "string" && parts.length > 0) throw new Error("Several pages need --out, or one --pages.");
    parts.push(data);
  }
  return parts;
}

async function print(data: Output["data"]): Promise<void> {
  if (!process.stdout.write(data)) await once(process.stdout, "drain");
}

/** Names each output after its input. No output replaces an input or another output. */
export function folderSink(folder: string, inputs: Input[]): Sink {
  const keyOf = (path: string): string => resolve(path).toLowerCase();
  const taken = new Set(inputs.map(({ path }) => keyOf(path)));
  const stemOf = ({ name }: Input): string => name.slice(0, name.length - extname(name).length);
  const stemCounts = new Map<string, number>();
  for (const stem of inputs.map(stemOf)) stemCounts.set(stem, (stemCounts.get(stem) ?? 0) + 1);

  function claim(input: Input, suffix: string): string {
    let path = join(folder, (stemCounts.get(stemOf(input)) === 1 ? stemOf(input) : input.name) + suffix);
    for (let copy = 2; taken.has(keyOf(path)); copy++) path = join(folder, `${input.name}-${copy}${suffix}`);
    taken.add(keyOf(path));
    return path;
  }

  return async (input, convert) => {
    const save: SaveBeside = async ({ suffix, data }) => {
      const path = claim(input, suffix);
      await mkdir(dirname(path), { recursive: true });
      await writeFile(path, data);
      return basename(path);
    };
    for await (const output of convert(save)) await save(output);
  };
}
