import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface PagedProps<Item> {
  items: Item[];
  /** Such as "Rows". */
  noun: string;
  /** The size of a part, or the index at which each starts. */
  parts: number | number[];
  children(shown: Item[], start: number): ComponentChildren;
}

/** Shows a long list a part at a time, since laying out all of it would freeze the tab. */
export function Paged<Item>({ items, noun, parts, children }: PagedProps<Item>): VNode {
  const starts = Array.isArray(parts)
    ? parts
    : Array.from({ length: Math.ceil(items.length / parts) }, (_, n) => n * parts);
  const [part, setPart] = useState(0);
  const endOf = (index: number): number => starts[index + 1] ?? items.length;
  const start = starts[part] ?? 0;
  return (
    <>
      {starts.length > 1 && (
        <div class="row pager">
          <button
            type="button"
            aria-label={`Earlier ${noun.toLowerCase()}`}
            disabled={part === 0}
            onClick={() => setPart(part - 1)}
          >
            ‹
          </button>
          <select aria-label={noun} value={part} onChange={({ currentTarget }) => setPart(currentTarget.selectedIndex)}>
            {starts.map((first, index) => (
              <option key={first} value={index}>
                {`${noun} ${(first + 1).toLocaleString()}–${endOf(index).toLocaleString()}`}
              </option>
            ))}
          </select>
          <button
            type="button"
            aria-label={`Later ${noun.toLowerCase()}`}
            disabled={part === starts.length - 1}
            onClick={() => setPart(part + 1)}
          >
            ›
          </button>
          <small>of {items.length.toLocaleString()}</small>
        </div>
      )}
      {children(items.slice(start, endOf(part)), start)}
    </>
  );
}
