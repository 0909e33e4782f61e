import bidiFactory from "bidi-js";

interface DirectedRun {
  /** In logical order. */
  text: string;
  isRightToLeft: boolean;
}

// Its types declare an ES default export for what is a CommonJS one.
const bidi = (bidiFactory as unknown as typeof bidiFactory.default)();

/** Cuts a line where its direction changes, and gives the pieces from left to right. */
export function visualRuns(line: string, { mirrorsBrackets = true } = {}): DirectedRun[] {
  const embedding = bidi.getEmbeddingLevels(line);
  const { levels } = embedding;
  const runs: DirectedRun[] = [];
  let previous = Number.NaN;
  for (const index of bidi.getReorderedIndices(line, embedding)) {
    const isRightToLeft = levels[index] % 2 === 1;
    if (levels[index] !== levels[previous] || Math.abs(index - previous) !== 1) runs.push({ text: "", isRightToLeft });
    const run = runs[runs.length - 1];
    const mirrored = mirrorsBrackets ? bidi.getMirroredCharacter(line[index]) : null;
    run.text = isRightToLeft ? (mirrored ?? line[index]) + run.text : run.text + line[index];
    previous = index;
  }
  return runs;
}
