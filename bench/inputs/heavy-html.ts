import { times } from "./times.ts";

const SENTENCE = "The river runs past the mill, under the bridge, and out to the sea. ";

function html(body: string): string {
  return `<!doctype html><html><head><title>Heavy page</title></head><body><article>${body}</article></body></html>`;
}

/** One long paragraph under `depth` bare divs. */
function nestedDivs(depth: number): string {
  return html(`${"<div>".repeat(depth)}<p>${SENTENCE.repeat(10)}</p>${"</div>".repeat(depth)}`);
}

/** Nested divs with a paragraph at every level, so none can be collapsed. */
function nestedText(depth: number): string {
  return html(`<div><p>${SENTENCE}</p>`.repeat(depth) + "</div>".repeat(depth));
}

/** One long paragraph under `depth` blockquotes, each of which adds a Markdown prefix. */
function nestedQuotes(depth: number): string {
  return html(`${"<blockquote>".repeat(depth)}<p>${SENTENCE.repeat(10)}</p>${"</blockquote>".repeat(depth)}`);
}

/** Nested divs around too little text to count as an article. */
function nestedSparse(depth: number): string {
  return html(`${"<div>".repeat(depth)}Hello${"</div>".repeat(depth)}`);
}

/** Paragraphs under one parent. */
function manySiblings(count: number): string {
  return html(`<p>${SENTENCE}</p>`.repeat(count));
}

/** A five-column data table after a paragraph. */
function largeTable(rows: number): string {
  const row = (tag: string, i: number): string =>
    `<tr>${times(5, (j) => `<${tag}>Cell ${i}.${j}</${tag}>`).join("")}</tr>`;
  const body = times(rows, (i) => row("td", i + 1)).join("");
  return html(`<p>${SENTENCE.repeat(10)}</p><table><thead>${row("th", 0)}</thead><tbody>${body}</tbody></table>`);
}

/** Ordinary sections of headings, prose, links and lists, to about `megabytes` MB. */
export function largePage(megabytes: number): string {
  const paragraph = `<p>${SENTENCE.repeat(6)}<a href="/more">More</a> and <em>more</em>.</p>`;
  const section = `<section><h2>Heading</h2>${paragraph.repeat(8)}<ul>${"<li>An item</li>".repeat(4)}</ul></section>`;
  return html(section.repeat(Math.ceil((megabytes * 1e6) / section.length)));
}

export const HEAVY_PAGES: Record<string, () => string> = {
  "depth-500.html": () => nestedDivs(500),
  "depth-5000.html": () => nestedDivs(5_000),
  "depth-20000.html": () => nestedDivs(20_000),
  "depth-quotes-500.html": () => nestedQuotes(500),
  "depth-quotes-5000.html": () => nestedQuotes(5_000),
  "depth-sparse-500.html": () => nestedSparse(500),
  "depth-sparse-5000.html": () => nestedSparse(5_000),
  "depth-text-500.html": () => nestedText(500),
  "depth-text-5000.html": () => nestedText(5_000),
  "siblings-5000.html": () => manySiblings(5_000),
  "siblings-50000.html": () => manySiblings(50_000),
  "table-1000.html": () => largeTable(1_000),
  "table-10000.html": () => largeTable(10_000),
  "page-2mb.html": () => largePage(2),
  "page-20mb.html": () => largePage(20),
};
