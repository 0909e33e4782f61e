import { signal } from "@preact/signals";
import type { VNode } from "preact";
import { ViewerDeleteDocument, ViewerStoreDocument } from "../../../schema/generated/viewer.ts";
import { mutate } from "../api/client.ts";
import { showsLibrary, uncoverContent } from "../state/panels.ts";
import { documentLink, linkTo } from "../state/route.ts";
import { askToConfirm } from "../ui/dialogs.tsx";
import { Failure, Note, useAction } from "../ui/status.tsx";
import { fileSize } from "../ui/words.ts";
import { FileLink } from "./file-link.tsx";

/** The API lists no stored documents, so the browser remembers the ids until they are deleted. */
const STORAGE_PREFIX = `quire-upload:${location.pathname}:`;

const uploaded = signal(readUploaded());
/** The files that are on their way, or that failed. */
const pending = signal<{ file: File; error?: unknown }[]>([]);

addEventListener("storage", refresh);
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void uploadAll([...event.dataTransfer.files]);
});

export function Uploads(): VNode {
  const { run, status } = useAction();
  const confirmAndDelete = async (id: string, name: string): Promise<void> => {
    if (!(await askToConfirm(`Delete ${name} from the server? This cannot be undone.`, "Delete"))) return;
    await run(`delete ${name}`, () => remove(id).then(() => `${name} is deleted from the server.`));
  };
  return (
    <section class="uploads">
      <label class="drop">
        <input
          type="file"
          multiple
          onChange={({ currentTarget }) => {
            void uploadAll([...(currentTarget.files ?? [])]);
            currentTarget.value = "";
          }}
        />
        <strong>Drop or choose a file</strong>
        <small>It stays on the server until you delete it.</small>
      </label>
      <ul class="files" aria-label="Your uploads">
        {uploaded.value.map(({ id, name }) => (
          <li key={id}>
            <FileLink source={{ id }} name={name} isCurrent={linkTo({ id }) === documentLink.value} />
            <button
              type="button"
              aria-label={`Delete ${name} from the server`}
              onClick={() => confirmAndDelete(id, name)}
            >
              Delete
            </button>
          </li>
        ))}
      </ul>
      {pending.value.map(({ file, error }) =>
        error ? (
          <Failure
            key={file}
            task={`upload ${file.name} (${fileSize(file.size)})`}
            error={error}
            retry={() => upload(file)}
          />
        ) : (
          <Note key={file}>Uploading {file.name}…</Note>
        ),
      )}
      {status}
    </section>
  );
}

/** Each file has its own outcome. The first that is stored opens, unless the user has moved on meanwhile. */
async function uploadAll(files: File[]): Promise<void> {
  const startedAt = location.hash;
  pending.value = pending.value.filter(({ error }) => !error);
  showsLibrary.value = true;
  const ids = await Promise.all(files.map(upload));
  const id = ids.find(Boolean);
  if (id && location.hash === startedAt) location.hash = linkTo({ id });
  if (ids.every(Boolean)) uncoverContent();
}

async function upload(file: File): Promise<string | undefined> {
  const others = (): typeof pending.value => pending.value.filter((each) => each.file !== file);
  pending.value = [...others(), { file }];
  try {
    const { storeDocument } = await mutate(ViewerStoreDocument, { source: { upload: file }, name: file.name });
    if (!storeDocument) throw new Error("The server did not store it.");
    localStorage.setItem(STORAGE_PREFIX + storeDocument.id, file.name);
    refresh();
    pending.value = others();
    return storeDocument.id;
  } catch (error) {
    pending.value = [...others(), { file, error }];
    return undefined;
  }
}

async function remove(id: string): Promise<void> {
  await mutate(ViewerDeleteDocument, { id });
  localStorage.removeItem(STORAGE_PREFIX + id);
  refresh();
  if (documentLink.value === linkTo({ id })) location.hash = "";
}

function refresh(): void {
  uploaded.value = readUploaded();
}

function readUploaded(): { id: string; name: string }[] {
  return Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(STORAGE_PREFIX))
    .map(([key, name]) => ({ id: key.slice(STORAGE_PREFIX.length), name }))
    .sort((a, b) => a.name.localeCompare(b.name));
}
