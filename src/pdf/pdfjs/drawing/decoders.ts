// pdf.js keeps one WebAssembly instance of each decoder for the whole process, and even a picture that decodes well can
// corrupt its heap. A new instance costs a garbage collection, so the memory is put back as it was at the start.
import { replaceMethod } from "../patches/replace-method.ts";
import { ImageResizer, JBig2CCITTFaxWasmImage, JpxImage, type WasmDecoder } from "./names.ts";

/** Past the first block on the heap, this covers the allocator's first claim on memory. */
const HEAP_MARGIN = 128 * 1024;

interface Start {
  memory: WebAssembly.Memory;
  size: number;
  /** The static data, which holds all of the allocator's state. */
  bytes: Uint8Array;
}

const starts = new WeakMap<object, Start>();
const used = new Map<WasmDecoder, Start>();

export function isolateDecoders(): void {
  for (const decoder of [JpxImage, JBig2CCITTFaxWasmImage]) {
    decoder.prepare = (module): void => {
      const start = starts.get(module) ?? startOf(decoder.instance, module._malloc(1));
      starts.set(module, start);
      used.set(decoder, start);
      new Uint8Array(start.memory.buffer).set(start.bytes);
      module.errorMessages = undefined;
    };
    const decode = replaceMethod(
      decoder,
      "decode",
      (...args): Promise<Uint8Array> =>
        decode.apply(decoder, args).catch((error) => {
          // A trap leaves the stack pointer, which is not in memory, where it was.
          if (error instanceof WebAssembly.RuntimeError) decoder.cleanup();
          throw error;
        }),
    );
  }
}

/** Leaves none of a page's pixels for another file to read, and gives back the memory that a large picture took. */
export function wipeDecoders(): void {
  for (const [decoder, { memory, size }] of used) {
    if (memory.buffer.byteLength === size) {
      new Uint8Array(memory.buffer).fill(0);
    } else {
      decoder.cleanup();
      decoder.instance = undefined;
    }
  }
  used.clear();
}

/** With no browser canvas to try, pdf.js would halve every JPEG 2000 picture of over 2,048 pixels, at any zoom. */
export function keepFullResolution(): void {
  replaceMethod(ImageResizer, "needsToBeResized", () => false);
}

function startOf(instance: WebAssembly.Instance | undefined, heapStart: number): Start {
  const memory = Object.values(instance?.exports ?? {}).find((value) => value instanceof WebAssembly.Memory);
  if (!memory) throw new Error("its decoder did not start.");
  return {
    memory,
    size: memory.buffer.byteLength,
    bytes: new Uint8Array(memory.buffer.slice(0, heapStart + HEAP_MARGIN)),
  };
}
