const YOUNG_HEAP_MIB = 16;
const FIRST_COLLECTION_MIB = 128;

/** For a worker's command line. */
export function heapFlags(heapMib: number): string[] {
  return [
    `--max-old-space-size=${heapMib}`,
    // A full collection of a small heap frees little, and throws away compiled code.
    `--initial-old-space-size=${Math.min(FIRST_COLLECTION_MIB, Math.ceil(heapMib / 4))}`,
    `--min-semi-space-size=${YOUNG_HEAP_MIB}`,
  ];
}

/**
 * Workers fill the cores, so the time that V8's optimizer takes is taken from another. Over a worker's first thousands
 * of pages, optimizing as eagerly or as thoroughly as by default costs more than it saves. A worker sets these itself,
 * since V8 then passes over one that its version lacks. None changes a result.
 */
export const COMPILER_FLAGS = [
  "--interrupt-budget=120000",
  "--max-optimized-bytecode-size=2500",
  "--max-inlined-bytecode-size=80",
  "--max-inlined-bytecode-size-cumulative=80",
  "--no-turbo-inline-array-builtins",
  "--no-turbo-loop-peeling",
  // A page's words outlive a collection now and then, and V8 would take that as a reason to make them all old.
  "--no-allocation-site-pretenuring",
];
