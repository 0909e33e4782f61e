import { type ComponentChildren, h, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import temml from "temml";
import { relativeUrl } from "../api/client.ts";
import { Grid } from "./grid.tsx";
import { Paged } from "./paged.tsx";

const KEPT_TAGS = new Set([
  ...["h1", "h2", "h3", "h4", "h5", "h6", "p", "br", "hr", "blockquote", "pre", "aside", "figure", "figcaption"],
  ...["ul", "ol", "li", "dl", "dt", "dd", "b", "strong", "i", "em", "code", "sub", "sup", "del"],
]);
const BLOCKS_AT_ONCE = 2000;

interface RichTextProps {
  html: string;
  /** What the URLs of the document's own pictures start with. Others are never fetched. */
  ownPictures?: string;
}

/**
 * Quire's HTML is safe to put in a page as it is. It is rebuilt here so as to typeset formulas, to show long tables in
 * parts, and to contact no other server.
 */
export function RichText({ html, ownPictures }: RichTextProps): VNode {
  const blocks = useMemo(() => {
    const { childNodes } = new DOMParser().parseFromString(html, "text/html").body;
    return [...childNodes].filter((node) => node instanceof Element || node.textContent?.trim());
  }, [html]);

  const inside = (node: Node): ComponentChildren => [...node.childNodes].map(rebuild);
  function rebuild(node: Node): ComponentChildren {
    if (!(node instanceof HTMLElement)) return node.textContent;
    const { latex, display } = node.dataset;
    if (latex) return <Formula latex={latex} isBlock={display === "block"} fallback={node.textContent} />;
    if (node instanceof HTMLImageElement) {
      const url = node.getAttribute("src") ?? "";
      if (ownPictures && url.startsWith(ownPictures))
        return <img src={relativeUrl(url)} alt={node.alt} loading="lazy" />;
      return <span class="note">[Picture{node.alt && `: ${node.alt}`}]</span>;
    }
    if (node instanceof HTMLTableElement) {
      const rows = [...node.rows].map((row) => [...row.cells]);
      return [
        node.caption && <p>{inside(node.caption)}</p>,
        <Grid<HTMLTableCellElement>
          key={node}
          rows={rows}
          isHeader={({ localName }) => localName === "th"}
          contentOf={inside}
        />,
      ];
    }
    const href = node.getAttribute("href") ?? "";
    if (/^(https?|mailto|tel):/i.test(href)) return h("a", { href, target: "_blank", rel: "noreferrer" }, inside(node));
    if (!KEPT_TAGS.has(node.localName)) return inside(node);
    const [start, value] = ["start", "value"].map((name) => node.getAttribute(name) ?? undefined);
    const dir = node.matches("p, ul, ol, h1, h2, h3, h4, h5, h6") ? "auto" : undefined;
    return h(node.localName, { start, value, dir }, inside(node));
  }

  return (
    <Paged items={blocks} noun="Paragraphs" parts={BLOCKS_AT_ONCE}>
      {(shown) => shown.map(rebuild)}
    </Paged>
  );
}

function Formula({ latex, isBlock, fallback }: { latex: string; isBlock: boolean; fallback: string | null }): VNode {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    if (!ref.current) return;
    try {
      temml.render(latex, ref.current, { displayMode: isBlock, throwOnError: true });
    } catch {
      ref.current.textContent = fallback;
    }
  }, [latex]);
  return <span ref={ref} class="formula" title={latex} />;
}
