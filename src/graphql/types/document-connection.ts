import { inWindows } from "../../documents/body/in-windows.ts";
import { asProblem, type DocumentHandle } from "../../documents/document-handle.ts";
import { listFolder } from "../../documents/folder-listing.ts";
import { once } from "../../model/once.ts";
import { partitionPoint } from "../../model/partition-point.ts";
import { QuireError } from "../../model/problem.ts";
import { atLeast } from "../arguments.ts";
import { builder } from "../builder.ts";
import { DocumentType, OcrModeEnum } from "./document.ts";
import { openDocument } from "./source.ts";

const OPENED_PER_TURN = 200;

interface PageInfo {
  hasNextPage: boolean;
  hasPreviousPage: boolean;
  startCursor?: string;
  endCursor?: string;
}

interface DocumentConnection {
  nodes(): Promise<DocumentHandle[]>;
  totalCount: number;
  pageInfo: PageInfo;
}

const PageInfoType = builder.objectRef<PageInfo>("PageInfo").implement({
  description: "Where a listing stands.",
  fields: (t) => ({
    hasNextPage: t.exposeBoolean("hasNextPage", { description: "True when more files follow." }),
    hasPreviousPage: t.exposeBoolean("hasPreviousPage", { description: "True when files come before these." }),
    startCursor: t.exposeString("startCursor", { nullable: true, description: "The first file's cursor." }),
    endCursor: t.exposeString("endCursor", { nullable: true, description: "Give it as `after` for the next files." }),
  }),
});

const DocumentEdgeType = builder.objectRef<DocumentHandle>("DocumentEdge").implement({
  description: "A file of a listing, with its cursor.",
  fields: (t) => ({
    cursor: t.string({
      description: "Give it as `after` for the files that follow.",
      resolve: ({ path = "" }) => cursorOf(path),
    }),
    node: t.field({ type: DocumentType, description: "The file.", resolve: (document) => document }),
  }),
});

const DocumentConnectionType = builder.objectRef<DocumentConnection>("DocumentConnection").implement({
  description: "A stretch of the served folder's files.",
  fields: (t) => ({
    nodes: t.field({ type: [DocumentType], description: "In path order.", resolve: ({ nodes }) => nodes() }),
    edges: t.field({
      type: [DocumentEdgeType],
      description: "The same, as Relay reads them.",
      resolve: ({ nodes }) => nodes(),
    }),
    totalCount: t.exposeInt("totalCount", { description: "All files that match, on any stretch." }),
    pageInfo: t.expose("pageInfo", { type: PageInfoType, description: "For fetching the next stretch." }),
  }),
});

builder.queryField("documents", (t) =>
  t.field({
    type: DocumentConnectionType,
    nullable: true,
    description: "Files of the served folder, in path order. Dotfiles are left out.",
    args: {
      glob: t.arg.string({ required: true, defaultValue: "**/*", description: "Matches paths, ignoring case." }),
      first: t.arg.int({ required: true, defaultValue: 100, description: "The most files to give." }),
      after: t.arg.string({ description: "An earlier `endCursor`." }),
      ocr: t.arg({ type: OcrModeEnum, required: true, defaultValue: "AUTO", description: "When to use OCR." }),
    },
    async resolve(_, { glob, first, after, ocr }, context) {
      const { session } = context;
      const lastSeen = pathOf(after ?? "");
      const all = await listFolder(session, glob, lastSeen);
      const start = partitionPoint(all.length, (index) => all[index] <= lastSeen);
      const paths = all.slice(start, start + atLeast(0, "first", first));
      const open = (path: string): Promise<DocumentHandle | []> =>
        openDocument(context, { path }, { ocr }).catch(unlessGone);
      const pageInfo = {
        hasNextPage: start + first < all.length,
        hasPreviousPage: start > 0,
        startCursor: paths.slice(0, 1).map(cursorOf)[0],
        endCursor: paths.slice(-1).map(cursorOf)[0],
      };
      return {
        nodes: once(async () => (await inWindows(paths, OPENED_PER_TURN, open)).flat()),
        totalCount: all.length,
        pageInfo,
      };
    },
  }),
);

function cursorOf(path: string): string {
  return Buffer.from(path).toString("base64url");
}

function pathOf(cursor: string): string {
  const path = Buffer.from(cursor, "base64url").toString();
  if (cursorOf(path) !== cursor) throw new QuireError("BAD_INPUT", "`after` is not an `endCursor`.");
  return path;
}

/** A file may be removed between the listing and its opening. */
function unlessGone(error: unknown): [] {
  if (asProblem(error).code === "NOT_FOUND") return [];
  throw error;
}
