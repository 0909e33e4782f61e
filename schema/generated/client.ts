/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { DocumentTypeDecoration } from '@graphql-typed-document-node/core';
/** The part that an element plays in its document. */
export type ElementKind =
  /** The label of a figure or a table. */
  | 'CAPTION'
  /** Monospaced lines. */
  | 'CODE'
  /** A paragraph of a comment in an Office file; `annotations` gives its author and anchor. */
  | 'COMMENT'
  /** A photograph, chart or diagram; see `figure`. */
  | 'FIGURE'
  /** A footnote or an endnote. */
  | 'FOOTNOTE'
  /** A formula on a line of its own; see `latex`. */
  | 'FORMULA'
  /** A title, with a `level`. */
  | 'HEADING'
  /** The numbers in the margin beside a page's lines. */
  | 'LINE_NUMBERS'
  /** One item of a list, without its marker. */
  | 'LIST_ITEM'
  /** A running footer or a page number. */
  | 'PAGE_FOOTER'
  /** A running header. */
  | 'PAGE_HEADER'
  /** Body text. */
  | 'PARAGRAPH'
  /** A paragraph of a quotation. */
  | 'QUOTE'
  /** A paragraph of a slide's notes. */
  | 'SPEAKER_NOTE'
  /** A table; `table` gives its cells. */
  | 'TABLE'
  /** Text across the page, such as DRAFT. */
  | 'WATERMARK';

/** The kind of control. */
export type FormFieldType =
  /** A push button, which has no value. */
  | 'BUTTON'
  /** On or off. */
  | 'CHECKBOX'
  /** One choice from a menu. */
  | 'DROPDOWN'
  /** One or more choices from a list. */
  | 'LIST'
  /** One of a group of buttons. */
  | 'RADIO'
  /** A place for a digital signature. */
  | 'SIGNATURE'
  /** One or more lines of text. */
  | 'TEXT';

/** Why something failed; an error's `extensions.code`. */
export type ProblemCode =
  /** An argument is not valid. */
  | 'BAD_INPUT'
  /** The server cannot take the work now. Try again. */
  | 'BUSY'
  /** A URL, or the store's service, could not be read. */
  | 'FETCH_FAILED'
  /** A file filter's program failed. */
  | 'FILTER_FAILED'
  /** The server does not allow this path, host or request. */
  | 'FORBIDDEN'
  /** A limit was passed. The message names its setting. */
  | 'LIMIT_EXCEEDED'
  /** The file is damaged, or is not what its type says. */
  | 'MALFORMED'
  /** There is no such file, stored document or element. */
  | 'NOT_FOUND'
  /** The file is locked. */
  | 'PASSWORD_REQUIRED'
  /** The work took longer than the server allows. */
  | 'TIMEOUT'
  /** No reader or file filter takes this type, or this operation does not apply to it. */
  | 'UNSUPPORTED_FORMAT'
  /** The password does not open the file. */
  | 'WRONG_PASSWORD';

/** Where a document's bytes come from. Give exactly one. */
export type Source =
  {   /** The bytes, as base64 or a base64 data URL. */
  base64: string; html?: never; id?: never; path?: never; upload?: never; url?: never; }
  |  { base64?: never;   /** HTML text, such as a browser's rendered DOM. */
  html: string; id?: never; path?: never; upload?: never; url?: never; }
  |  { base64?: never; html?: never;   /** The `id` of a stored or served document, or of a member of one. */
  id: string | number; path?: never; upload?: never; url?: never; }
  |  { base64?: never; html?: never; id?: never;   /** Relative to the served folder, and confined to it. */
  path: string; upload?: never; url?: never; }
  |  { base64?: never; html?: never; id?: never; path?: never;   /** A GraphQL multipart upload. */
  upload: File; url?: never; }
  |  { base64?: never; html?: never; id?: never; path?: never; upload?: never;   /** Fetched only from hosts that the operator allowed. */
  url: string; };

export type OverviewQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
}>;


export type OverviewQuery = { document: { name: string | null, mediaType: string | null, size: number, sha256: string | null, isEncrypted: boolean | null, pageCount: number | null, problem: { code: ProblemCode, message: string } | null, metadata: { title: string | null, author: string | null, createdAt: string | null, entries: Array<{ key: string, value: string }> } | null, outline: Array<{ title: string, level: number, pageNumber: number | null }> | null } | null };

export type PageWordsQueryVariables = Exact<{
  source?: Source;
  number?: number;
  password?: string | null | undefined;
}>;


export type PageWordsQuery = { document: { page: { width: number, height: number, rotation: number, text: string | null, render: { url: string, width: number, height: number } | null, words: Array<{ text: string, x0: number, top: number, x1: number, bottom: number }> | null, links: Array<{ url: string | null, targetPage: number | null, text: string | null }> | null } | null } | null };

export type MarkdownQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
}>;


export type MarkdownQuery = { document: { markdown: string | null, chunks: Array<{ headings: Array<string>, markdown: string }> | null } | null };

export type TablesQueryVariables = Exact<{
  source?: Source;
}>;


export type TablesQuery = { document: { tables: Array<{ pageNumber: number | null, index: number, rows: Array<Array<string | null>>, csv: string, cells: Array<{ row: number, col: number, rowSpan: number, colSpan: number, value: string, isHeader: boolean }> }> | null } | null };

export type SearchQueryVariables = Exact<{
  source?: Source;
  query?: string;
  first?: number;
}>;


export type SearchQuery = { document: { search: Array<{ text: string, context: string, pageNumber: number | null, boxes: Array<{ x0: number, top: number, x1: number, bottom: number }> }> | null } | null };

export type ArticleQueryVariables = Exact<{
  source?: Source;
  baseUrl?: string | null | undefined;
  selector?: string | null | undefined;
}>;


export type ArticleQuery = { article: { title: string | null, byline: string | null, excerpt: string | null, siteName: string | null, publishedAt: string | null, updatedAt: string | null, lang: string | null, dir: string | null, canonicalUrl: string | null, leadImage: string | null, tags: Array<string> | null, categories: Array<string> | null, wordCount: number | null, readingTimeMinutes: number | null, text: string | null, html: string | null, markdown: string | null } | null };

export type FormFieldsQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
}>;


export type FormFieldsQuery = { document: { formFields: Array<{ name: string, label: string | null, type: FormFieldType, value: string, values: Array<string>, checked: boolean | null, readOnly: boolean, options: Array<{ value: string, label: string }> }> | null } | null };

export type StreamPagesQueryVariables = Exact<{
  source?: Source;
}>;


export type StreamPagesQuery = { document: { pageCount: number | null, pages: Array<{ number: number, text: string | null }> | null } | null };

export type FolderQueryVariables = Exact<{
  glob?: string;
  first?: number;
  after?: string | null | undefined;
}>;


export type FolderQuery = { documents: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ path: string | null, mediaType: string | null, size: number, pageCount: number | null, children: Array<{ path: string | null, mediaType: string | null }> | null }> } | null };

export type StoreMutationVariables = Exact<{
  source?: Source;
  name?: string | null | undefined;
}>;


export type StoreMutation = { storeDocument: { id: string, name: string | null, size: number, sha256: string | null, downloadUrl: string | null } | null };

export type DeleteMutationVariables = Exact<{
  id?: string | number;
}>;


export type DeleteMutation = { deleteDocument: boolean | null };

export type ToolImageQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
  page?: number;
  figure?: number;
  hasPage?: boolean;
  hasFigure?: boolean;
  width?: number;
}>;


export type ToolImageQuery = { document: { figure?: { render: { base64: string | null, mediaType: string } | null } | null, page?: { render?: { base64: string | null, mediaType: string } | null, figure?: { render: { base64: string | null, mediaType: string } | null } | null } | null } | null };

export type ToolPictureFragment = { base64: string | null, mediaType: string };

export type ToolListQueryVariables = Exact<{
  glob?: string;
  first?: number;
  after?: string | null | undefined;
}>;


export type ToolListQuery = { documents: { totalCount: number, pageInfo: { hasNextPage: boolean, endCursor: string | null }, nodes: Array<{ path: string | null, size: number }> } | null };

export type ToolOutlineQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
}>;


export type ToolOutlineQuery = { document: { mediaType: string | null, pageCount: number | null, metadata: { title: string | null, author: string | null } | null, outline: Array<{ title: string, level: number, pageNumber: number | null }> | null, children: Array<{ id: string, path: string | null, size: number }> | null } | null };

export type ToolHeadingsQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
}>;


export type ToolHeadingsQuery = { document: { elements: Array<{ kind: ElementKind, level: number | null, text: string, place: { pageNumber: number | null, slideNumber: number | null } }> | null } | null };

export type ToolPagesQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
  from?: number;
  to?: number | null | undefined;
}>;


export type ToolPagesQuery = { document: { pageCount: number | null, pages: Array<{ number: number, markdown: string | null }> | null } | null };

export type ToolMarkdownQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
}>;


export type ToolMarkdownQuery = { document: { markdown: string | null } | null };

export type ToolSearchFolderQueryVariables = Exact<{
  query?: string;
  regex?: boolean;
  glob?: string;
  first?: number;
  after?: string | null | undefined;
}>;


export type ToolSearchFolderQuery = { search: Array<{ cursor: string, context: string, place: { pageNumber: number | null, slideNumber: number | null, sheetName: string | null, document: { id: string, path: string | null } } }> | null };

export type ToolSearchQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
  query?: string;
  regex?: boolean;
  first?: number;
  after?: string | null | undefined;
}>;


export type ToolSearchQuery = { document: { search: Array<{ cursor: string, context: string, place: { pageNumber: number | null, slideNumber: number | null, sheetName: string | null, document: { id: string, path: string | null } } }> | null } | null };

export type ToolHitFragment = { cursor: string, context: string, place: { pageNumber: number | null, slideNumber: number | null, sheetName: string | null, document: { id: string, path: string | null } } };

export type ToolTablesQueryVariables = Exact<{
  source?: Source;
  password?: string | null | undefined;
  page?: number;
  isOnePage?: boolean;
}>;


export type ToolTablesQuery = { document: { tables?: Array<{ caption: string | null, markdown: string, place: { pageNumber: number | null, slideNumber: number | null, sheetName: string | null } }> | null, page?: { tables: Array<{ caption: string | null, markdown: string, place: { pageNumber: number | null, slideNumber: number | null, sheetName: string | null } }> | null } | null } | null };

export type ToolTableFragment = { caption: string | null, markdown: string, place: { pageNumber: number | null, slideNumber: number | null, sheetName: string | null } };

export class TypedDocumentString<TResult, TVariables>
  extends String
  implements DocumentTypeDecoration<TResult, TVariables>
{
  __apiType?: NonNullable<DocumentTypeDecoration<TResult, TVariables>['__apiType']>;
  private value: string;
  public __meta__?: Record<string, any> | undefined;

  constructor(value: string, __meta__?: Record<string, any> | undefined) {
    super(value);
    this.value = value;
    this.__meta__ = __meta__;
  }

  override toString(): string & DocumentTypeDecoration<TResult, TVariables> {
    return this.value;
  }
}
export const ToolPictureFragmentDoc = new TypedDocumentString(`
    fragment ToolPicture on Render {
  base64
  mediaType
}
    `, {"fragmentName":"ToolPicture"}) as unknown as TypedDocumentString<ToolPictureFragment, unknown>;
export const ToolHitFragmentDoc = new TypedDocumentString(`
    fragment ToolHit on SearchHit {
  cursor
  context
  place {
    pageNumber
    slideNumber
    sheetName
    document {
      id
      path
    }
  }
}
    `, {"fragmentName":"ToolHit"}) as unknown as TypedDocumentString<ToolHitFragment, unknown>;
export const ToolTableFragmentDoc = new TypedDocumentString(`
    fragment ToolTable on Table {
  caption
  markdown
  place {
    pageNumber
    slideNumber
    sheetName
  }
}
    `, {"fragmentName":"ToolTable"}) as unknown as TypedDocumentString<ToolTableFragment, unknown>;
export const OverviewDocument = new TypedDocumentString(`
    query Overview($source: Source! = {path: "report.pdf"}, $password: String) {
  document(source: $source, password: $password) {
    name
    mediaType
    size
    sha256
    problem {
      code
      message
    }
    isEncrypted
    pageCount
    metadata {
      title
      author
      createdAt
      entries {
        key
        value
      }
    }
    outline {
      title
      level
      pageNumber
    }
  }
}
    `) as unknown as TypedDocumentString<OverviewQuery, OverviewQueryVariables>;
export const PageWordsDocument = new TypedDocumentString(`
    query PageWords($source: Source! = {path: "report.pdf"}, $number: Int! = 1, $password: String) {
  document(source: $source, password: $password) {
    page(number: $number) {
      width
      height
      rotation
      render(dpi: 96) {
        url
        width
        height
      }
      text
      words {
        text
        x0
        top
        x1
        bottom
      }
      links {
        url
        targetPage
        text
      }
    }
  }
}
    `) as unknown as TypedDocumentString<PageWordsQuery, PageWordsQueryVariables>;
export const MarkdownDocument = new TypedDocumentString(`
    query Markdown($source: Source! = {path: "report.pdf"}, $password: String) {
  document(source: $source, password: $password) {
    markdown
    chunks(maxChars: 800) {
      headings
      markdown
    }
  }
}
    `) as unknown as TypedDocumentString<MarkdownQuery, MarkdownQueryVariables>;
export const TablesDocument = new TypedDocumentString(`
    query Tables($source: Source! = {path: "report.pdf"}) {
  document(source: $source) {
    tables(joinPages: true) {
      pageNumber
      index
      rows
      csv
      cells {
        row
        col
        rowSpan
        colSpan
        value
        isHeader
      }
    }
  }
}
    `) as unknown as TypedDocumentString<TablesQuery, TablesQueryVariables>;
export const SearchDocument = new TypedDocumentString(`
    query Search($source: Source! = {path: "report.pdf"}, $query: String! = "the", $first: Int! = 5) {
  document(source: $source) {
    search(query: $query, first: $first) {
      text
      context
      pageNumber
      boxes {
        x0
        top
        x1
        bottom
      }
    }
  }
}
    `) as unknown as TypedDocumentString<SearchQuery, SearchQueryVariables>;
export const ArticleDocument = new TypedDocumentString(`
    query Article($source: Source! = {path: "article.html"}, $baseUrl: String, $selector: String) {
  article(source: $source, baseUrl: $baseUrl, selector: $selector) {
    title
    byline
    excerpt
    siteName
    publishedAt
    updatedAt
    lang
    dir
    canonicalUrl
    leadImage
    tags
    categories
    wordCount
    readingTimeMinutes
    text
    html
    markdown
  }
}
    `) as unknown as TypedDocumentString<ArticleQuery, ArticleQueryVariables>;
export const FormFieldsDocument = new TypedDocumentString(`
    query FormFields($source: Source! = {path: "form.pdf"}, $password: String) {
  document(source: $source, password: $password) {
    formFields {
      name
      label
      type
      value
      values
      checked
      readOnly
      options {
        value
        label
      }
    }
  }
}
    `) as unknown as TypedDocumentString<FormFieldsQuery, FormFieldsQueryVariables>;
export const StreamPagesDocument = new TypedDocumentString(`
    query StreamPages($source: Source! = {path: "report.pdf"}) {
  document(source: $source) {
    pageCount
    pages @stream {
      number
      text
    }
  }
}
    `) as unknown as TypedDocumentString<StreamPagesQuery, StreamPagesQueryVariables>;
export const FolderDocument = new TypedDocumentString(`
    query Folder($glob: String! = "*", $first: Int! = 20, $after: String) {
  documents(glob: $glob, first: $first, after: $after) {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      path
      mediaType
      size
      pageCount
      children {
        path
        mediaType
      }
    }
  }
}
    `) as unknown as TypedDocumentString<FolderQuery, FolderQueryVariables>;
export const StoreDocument = new TypedDocumentString(`
    mutation Store($source: Source! = {path: "report.pdf"}, $name: String) {
  storeDocument(source: $source, name: $name) {
    id
    name
    size
    sha256
    downloadUrl
  }
}
    `) as unknown as TypedDocumentString<StoreMutation, StoreMutationVariables>;
export const DeleteDocument = new TypedDocumentString(`
    mutation Delete($id: ID! = "paste an id here") {
  deleteDocument(id: $id)
}
    `) as unknown as TypedDocumentString<DeleteMutation, DeleteMutationVariables>;
export const ToolImageDocument = new TypedDocumentString(`
    query ToolImage($source: Source! = {path: "report.pdf"}, $password: String, $page: Int! = 1, $figure: Int! = 1, $hasPage: Boolean! = true, $hasFigure: Boolean! = false, $width: Int! = 200) {
  document(source: $source, password: $password) {
    figure(number: $figure) @skip(if: $hasPage) {
      render(width: $width) {
        ...ToolPicture
      }
    }
    page(number: $page) @include(if: $hasPage) {
      render(width: $width) @skip(if: $hasFigure) {
        ...ToolPicture
      }
      figure(number: $figure) @include(if: $hasFigure) {
        render(width: $width) {
          ...ToolPicture
        }
      }
    }
  }
}
    fragment ToolPicture on Render {
  base64
  mediaType
}`) as unknown as TypedDocumentString<ToolImageQuery, ToolImageQueryVariables>;
export const ToolListDocument = new TypedDocumentString(`
    query ToolList($glob: String! = "**/*", $first: Int! = 200, $after: String) {
  documents(glob: $glob, first: $first, after: $after) {
    totalCount
    pageInfo {
      hasNextPage
      endCursor
    }
    nodes {
      path
      size
    }
  }
}
    `) as unknown as TypedDocumentString<ToolListQuery, ToolListQueryVariables>;
export const ToolOutlineDocument = new TypedDocumentString(`
    query ToolOutline($source: Source! = {path: "report.pdf"}, $password: String) {
  document(source: $source, password: $password) {
    mediaType
    pageCount
    metadata {
      title
      author
    }
    outline {
      title
      level
      pageNumber
    }
    children {
      id
      path
      size
    }
  }
}
    `) as unknown as TypedDocumentString<ToolOutlineQuery, ToolOutlineQueryVariables>;
export const ToolHeadingsDocument = new TypedDocumentString(`
    query ToolHeadings($source: Source! = {path: "report.pdf"}, $password: String) {
  document(source: $source, password: $password, ocr: OFF) {
    elements {
      kind
      level
      text
      place {
        pageNumber
        slideNumber
      }
    }
  }
}
    `) as unknown as TypedDocumentString<ToolHeadingsQuery, ToolHeadingsQueryVariables>;
export const ToolPagesDocument = new TypedDocumentString(`
    query ToolPages($source: Source! = {path: "report.pdf"}, $password: String, $from: Int! = 1, $to: Int = 2) {
  document(source: $source, password: $password) {
    pageCount
    pages(from: $from, to: $to) {
      number
      markdown
    }
  }
}
    `) as unknown as TypedDocumentString<ToolPagesQuery, ToolPagesQueryVariables>;
export const ToolMarkdownDocument = new TypedDocumentString(`
    query ToolMarkdown($source: Source! = {path: "handbook.docx"}, $password: String) {
  document(source: $source, password: $password) {
    markdown
  }
}
    `) as unknown as TypedDocumentString<ToolMarkdownQuery, ToolMarkdownQueryVariables>;
export const ToolSearchFolderDocument = new TypedDocumentString(`
    query ToolSearchFolder($query: String! = "the", $regex: Boolean! = false, $glob: String! = "*.pdf", $first: Int! = 5, $after: String) {
  search(query: $query, regex: $regex, glob: $glob, first: $first, after: $after) {
    ...ToolHit
  }
}
    fragment ToolHit on SearchHit {
  cursor
  context
  place {
    pageNumber
    slideNumber
    sheetName
    document {
      id
      path
    }
  }
}`) as unknown as TypedDocumentString<ToolSearchFolderQuery, ToolSearchFolderQueryVariables>;
export const ToolSearchDocument = new TypedDocumentString(`
    query ToolSearch($source: Source! = {path: "report.pdf"}, $password: String, $query: String! = "the", $regex: Boolean! = false, $first: Int! = 5, $after: String) {
  document(source: $source, password: $password) {
    search(query: $query, regex: $regex, first: $first, after: $after) {
      ...ToolHit
    }
  }
}
    fragment ToolHit on SearchHit {
  cursor
  context
  place {
    pageNumber
    slideNumber
    sheetName
    document {
      id
      path
    }
  }
}`) as unknown as TypedDocumentString<ToolSearchQuery, ToolSearchQueryVariables>;
export const ToolTablesDocument = new TypedDocumentString(`
    query ToolTables($source: Source! = {path: "report.pdf"}, $password: String, $page: Int! = 1, $isOnePage: Boolean! = false) {
  document(source: $source, password: $password) {
    tables(joinPages: true) @skip(if: $isOnePage) {
      ...ToolTable
    }
    page(number: $page) @include(if: $isOnePage) {
      tables {
        ...ToolTable
      }
    }
  }
}
    fragment ToolTable on Table {
  caption
  markdown
  place {
    pageNumber
    slideNumber
    sheetName
  }
}`) as unknown as TypedDocumentString<ToolTablesQuery, ToolTablesQueryVariables>;