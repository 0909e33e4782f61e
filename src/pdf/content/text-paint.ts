import type { Artifact, Paint } from "../../model/page-content.ts";
import type { GraphicsState } from "./graphics-state.ts";

// Text rendering modes. Those from 4 on are the same, and also clip.
const STROKE = 1;
export const FILL_AND_STROKE = 2;
const INVISIBLE = 3;

/** Undefined for ordinary print, and `previous` itself while nothing changes. */
export function paintOf(
  state: GraphicsState,
  slant: number,
  artifact: Artifact | null,
  previous: Paint | undefined,
): Paint | undefined {
  const mode = state.renderMode & 3;
  const isHollow = mode === STROKE;
  const opacity = state.groupOpacity * (isHollow ? state.strokeOpacity : state.fillOpacity);
  const isInvisible = mode === INVISIBLE || (opacity === 0 && mode !== FILL_AND_STROKE);
  if (slant === 0 && opacity === 1 && !isInvisible && !isHollow && artifact === null) return undefined;
  const isAsBefore =
    previous?.slant === slant &&
    previous.opacity === opacity &&
    previous.isInvisible === isInvisible &&
    previous.isHollow === isHollow &&
    previous.artifact === artifact;
  return isAsBefore ? previous : { slant, opacity, isInvisible, isHollow, artifact };
}
