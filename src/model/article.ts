export interface Article {
  title: string | null;
  byline: string | null;
  excerpt: string | null;
  siteName: string | null;
  publishedAt: string | null;
  updatedAt: string | null;
  lang: string | null;
  dir: string | null;
  canonicalUrl: string | null;
  leadImage: string | null;
  text: string | null;
  html: string | null;
  markdown: string | null;
  wordCount: number | null;
  readingTimeMinutes: number | null;
  tags: string[] | null;
  categories: string[] | null;
}

export type ArticleField = keyof Article;

export interface ArticleOptions {
  baseUrl?: string;
  selector?: string;
}
