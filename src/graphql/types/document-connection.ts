import { inWindows } from "../../documents/body/in-windows.ts";
import { asProblem, DocumentHandle } from "../../documents/document-handle.ts";
import { report } from "../../documents/omissions.ts";
import { partitionPoint } from "../../model/partition-point.ts";
import { QuireError } from "../../model/problem.ts";
import { memoryFile } from "../../sources/memory-file.ts";
import { folderOf } from "../../sources/open-source.ts";
import { atLeast } from "../arguments.ts";
import { builder } from "../builder.ts";
import { DocumentType, OcrModeEnum } from "./document.ts";
import { openDocument } from "./source.ts";

const OPENED_PER_TURN = 200;

interface PageInfo {
  hasNextPage: boolean;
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
    endCursor: t.exposeString("endCursor", { nullable: true, description: "Give it as `after` for the next files." }),
  }),
});

const DocumentConnectionType = builder.objectRef<DocumentConnection>("DocumentConnection").implement({
  description: "A stretch of the served folder's files.",
  fields: (t) => ({
    nodes: t.field({ type: [DocumentType], description: "In path order.", resolve: ({ nodes }) => nodes() }),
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
      const { paths: all, unread } = await folderOf(session.services).list(glob, lastSeen);
      for (const { path, ...problem } of after ? [] : unread) {
        const document = new DocumentHandle(session, memoryFile(new Uint8Array(), { name: path }));
        report({ ...problem, place: { document } });
      }
      const start = partitionPoint(all.length, (index) => all[index] <= lastSeen);
      const paths = all.slice(start, start + atLeast(0, "first", first));
      const open = (path: string): Promise<DocumentHandle | []> =>
        openDocument(context, { path }, { ocr }).catch(unlessGone);
      const pageInfo = { hasNextPage: start + first < all.length, endCursor: paths.slice(-1).map(cursorOf)[0] };
      return {
        nodes: async () => (await inWindows(paths, OPENED_PER_TURN, open)).flat(),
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
