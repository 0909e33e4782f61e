/** An annotation's look, in the page's own space. */
export interface Drawn {
  rect: number[];
  content: string;
  quadPoints?: number[];
  /** It darkens what lies beneath, as a highlighter does. */
  blends?: boolean;
}
