import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { ViewerFilesDocument } from "../../../schema/generated/viewer.ts";
import { useList } from "../api/answers.ts";
import { documentLink, linkTo, route } from "../state/route.ts";
import { setMember, stored } from "../state/stored.ts";
import { Await, Note } from "../ui/status.tsx";
import { FileLink } from "./file-link.tsx";

const filter = stored("filter", "");
const openFolders = stored<string[]>("folders", []);

/** The served folder as a tree, fetched a stretch at a time. */
export function ServedFiles(): VNode {
  const files = useList(ViewerFilesDocument, { glob: globOf(filter.value) }, ({ documents }) => ({
    items: documents?.nodes ?? [],
    next: documents?.pageInfo.hasNextPage ? documents.pageInfo.endCursor : undefined,
  }));
  const current = files.data?.find(({ id, path }) =>
    [linkTo({ id }), linkTo({ path: path ?? "" })].includes(documentLink.value),
  );

  // Paths come in order, so the open file may be in a later stretch.
  useEffect(() => {
    if (!current && (files.data?.at(-1)?.path ?? "") < (route.peek().path ?? "")) files.more?.();
  });

  return (
    <>
      <input
        type="search"
        placeholder="Filter by name"
        aria-label="Filter by name"
        value={filter.value}
        onInput={({ currentTarget }) => {
          filter.value = currentTarget.value;
        }}
      />
      <div class="files">
        <Await answer={files} task="list the served folder">
          {(nodes) =>
            nodes.length > 0 ? (
              <Entries folder="" paths={nodes.flatMap(({ path }) => path ?? [])} current={current?.path ?? ""} />
            ) : (
              <Note>No files.</Note>
            )
          }
        </Await>
        {files.more && (
          <button type="button" onClick={files.more}>
            Show more
          </button>
        )}
      </div>
    </>
  );
}

interface FolderProps {
  /** With its closing slash. */
  folder: string;
  /** Of all the files below it. */
  paths: string[];
  current: string;
}

function Entries({ folder, paths, current }: FolderProps): VNode {
  const below = new Map<string, string[]>([["", []]]);
  for (const path of paths) {
    const inner = path.slice(0, path.indexOf("/", folder.length) + 1);
    if (!below.has(inner)) below.set(inner, []);
    below.get(inner)?.push(path);
  }
  const [[, files], ...folders] = below;
  return (
    <ul>
      {folders.map(([inner, innerPaths]) => (
        <Folder key={inner} folder={inner} paths={innerPaths} current={current} />
      ))}
      {files.map((path) => (
        <li key={path}>
          <FileLink source={{ path }} name={path.slice(folder.length)} isCurrent={path === current} />
        </li>
      ))}
    </ul>
  );
}

function Folder(props: FolderProps): VNode {
  const { folder, current } = props;
  const isWanted = filter.value !== "" || current.startsWith(folder);
  const [isOpen, setIsOpen] = useState(isWanted || openFolders.peek().includes(folder));
  useEffect(() => {
    if (isWanted) setIsOpen(true);
  }, [isWanted]);
  const toggle = (): void => {
    setIsOpen(!isOpen);
    setMember(openFolders, folder, !isOpen);
  };
  return (
    <li class="folder">
      <button type="button" aria-expanded={isOpen} onClick={toggle}>
        {folder.split("/").at(-2)}
      </button>
      {isOpen && <Entries {...props} />}
    </li>
  );
}

/** Matches the text in a file's name or a folder's, whichever way the file system spells its accents. */
function globOf(text: string): string {
  if (!text) return "**/*";
  const literal = text.replace(/[*[\]{},!"\\]|(?<=^|\/)\.(?=\.)|^\//g, "?");
  const spellings = new Set([literal.normalize("NFC"), literal.normalize("NFD")]);
  return `**/*${spellings.size > 1 ? `{${[...spellings].join(",")}}` : literal}*{,/**}`;
}
