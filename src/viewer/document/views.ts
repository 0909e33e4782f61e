import type { FunctionComponent } from "preact";
import { PagesView } from "../pages/pages-view.tsx";
import { SearchView } from "../search/search-view.tsx";
import { AnnotationsView } from "../views/annotations-view.tsx";
import { ArticleView } from "../views/article-view.tsx";
import { DocumentView } from "../views/document-view.tsx";
import { FormView } from "../views/form-view.tsx";
import { MarkdownView } from "../views/markdown-view.tsx";
import { MembersView } from "../views/members-view.tsx";
import { TablesView } from "../views/tables-view.tsx";
import type { Summary } from "./open-document.ts";

interface View {
  name: string;
  View: FunctionComponent;
  suits(summary: Summary): unknown;
}

const ARCHIVE = /^application\/(x-)?(zip|tar|gzip|mbox)$/;
const OFFICE = /officedocument|opendocument|msword|ms-excel|ms-powerpoint|rtf/;
const isArchive = ({ mediaType }: Summary): boolean => ARCHIVE.test(mediaType ?? "");

/** A document opens in the first that suits it. */
const VIEWS: View[] = [
  { name: "Members", View: MembersView, suits: isArchive },
  { name: "Pages", View: PagesView, suits: ({ pageCount }) => pageCount !== null },
  { name: "Article", View: ArticleView, suits: ({ mediaType }) => mediaType?.includes("html") },
  { name: "Document", View: DocumentView, suits: () => true },
  { name: "Attachments", View: MembersView, suits: (summary) => !isArchive(summary) && summary.children?.length },
  { name: "Markdown", View: MarkdownView, suits: () => true },
  { name: "Tables", View: TablesView, suits: () => true },
  { name: "Form", View: FormView, suits: ({ mediaType }) => mediaType === "application/pdf" },
  { name: "Comments", View: AnnotationsView, suits: ({ mediaType }) => OFFICE.test(mediaType ?? "") },
  { name: "Search", View: SearchView, suits: ({ pageCount }) => pageCount === null },
];

export function viewsOf(summary: Summary): View[] {
  return VIEWS.filter(({ suits }) => suits(summary));
}
