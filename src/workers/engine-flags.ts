const YOUNG_HEAP_MIB = 16;
const FIRST_COLLECTION_MIB = 128;

/** Workers fill the cores, so whatever V8 does on other threads is taken from another worker. */
export function engineFlags(heapMib: number): string[] {
  return [
    `--max-old-space-size=${heapMib}`,
    // A full collection of a small heap frees little, and throws away compiled code.
    `--initial-old-space-size=${Math.min(FIRST_COLLECTION_MIB, Math.ceil(heapMib / 4))}`,
    `--min-semi-space-size=${YOUNG_HEAP_MIB}`,
    "--single-threaded-gc",
    // Optimizing pdf.js's largest functions, or inlining deeply, costs more than it saves.
    "--max-optimized-bytecode-size=2500",
    "--max-inlined-bytecode-size-cumulative=200",
  ];
}
