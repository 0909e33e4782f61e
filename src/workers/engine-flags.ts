const YOUNG_HEAP_MIB = 16;
const FIRST_COLLECTION_MIB = 128;

/** For a worker's command line. Workers fill the cores, so whatever V8 does on other threads is taken from another. */
export function heapFlags(heapMib: number): string[] {
  return [
    `--max-old-space-size=${heapMib}`,
    // A full collection of a small heap frees little, and throws away compiled code.
    `--initial-old-space-size=${Math.min(FIRST_COLLECTION_MIB, Math.ceil(heapMib / 4))}`,
    `--min-semi-space-size=${YOUNG_HEAP_MIB}`,
    "--single-threaded-gc",
  ];
}

/** A worker sets these itself, since V8 then passes over one that its version lacks. None changes a result. */
export const COMPILER_FLAGS = [
  // A page's words outlive a collection now and then, and V8 would take that as a reason to make them all old.
  "--no-allocation-site-pretenuring",
  // Over a worker's first thousands of pages, compiling this eagerly or this thoroughly costs more than it saves.
  "--interrupt-budget=120000",
  "--max-optimized-bytecode-size=2500",
  "--max-inlined-bytecode-size=80",
  "--max-inlined-bytecode-size-cumulative=80",
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
];
