import type { VNode } from "preact";
import { ViewerArticleDocument } from "../../../schema/generated/viewer.ts";
import { useAnswer } from "../api/answers.ts";
import { useDocument } from "../document/open-document.ts";
import { Scrolling } from "../screen.tsx";
import { RichText } from "../ui/rich-text.tsx";
import { Await, Note } from "../ui/status.tsx";
import { joinFacts } from "../ui/words.ts";

export function ArticleView(): VNode {
  const { name, target } = useDocument();
  return (
    <Scrolling>
      <Await answer={useAnswer(ViewerArticleDocument, target)} task={`read the article in ${name}`}>
        {({ document }) => {
          if (!document?.article?.html) return <Note>This page is not an article. Its text is under Document.</Note>;
          const { title, byline, siteName, publishedAt, readingTimeMinutes, lang, dir, html } = document.article;
          return (
            <article class="card prose" lang={lang ?? undefined} dir={dir === "rtl" ? dir : "auto"}>
              <h1>{title}</h1>
              <p class="note">
                {joinFacts(byline, siteName, publishedAt?.replace(/T[\d:]+Z$/, ""), `${readingTimeMinutes} min read`)}
              </p>
              <RichText html={html} />
            </article>
          );
        }}
      </Await>
    </Scrolling>
  );
}
