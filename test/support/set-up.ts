// Vitest runs this before each test file, where a module that the files share is loaded only once.
import { setFlagsFromString } from "node:v8";
import { afterAll } from "vitest";
import { COMPILER_FLAGS } from "../../src/workers/engine-flags.ts";
// It shuts some of sharp's decoders off for the whole process, which must not depend on the files' order.
import "../../src/pixels/load-image.ts";
import { cleanUps } from "./temp-folder.ts";

for (const flag of COMPILER_FLAGS) setFlagsFromString(flag);

afterAll(async () => {
  for (const cleanUp of cleanUps.splice(0).reverse()) await cleanUp();
});
