import { ViewerMarkdownDocument } from "../../../schema/generated/client.ts";
import { h } from "../ui/h.ts";
import { copyButton, note } from "../ui/status.ts";
import type { ViewContext } from "./view.ts";

export async function markdownView({ run }: ViewContext): Promise<Node> {
  const markdown = (await run(ViewerMarkdownDocument, {})).document?.markdown;
  if (!markdown) return note("This document has no text.");
  return h(
    "section",
    { className: "card" },
    h("header", {}, h("h2", {}, "Markdown"), copyButton("Copy Markdown", markdown)),
    h("pre", { className: "markdown" }, markdown),
  );
}
