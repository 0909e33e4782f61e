import { DeleteDocument, StoreDocument } from "../../schema/generated/client.ts";
import { request } from "./api/request.ts";
import { currentRoute, linkTo } from "./route.ts";
import { h } from "./ui/h.ts";
import { note, report } from "./ui/status.ts";

/** The server lists no stored documents, so the browser remembers the ids until they are deleted. */
const STORAGE_PREFIX = `quire-upload:${location.pathname}:`;

/** Takes dropped or chosen files, and lists every one that is still on the server. */
export function uploads(): HTMLElement {
  const list = h("ul", { className: "files", ariaLabel: "Your uploads" });
  const outlet = h("div");
  const perform = (action: () => Promise<string>): Promise<void> => report(outlet, action).then(refresh);
  const refresh = (): void =>
    list.replaceChildren(
      ...remembered().map(({ id, name }) => uploadItem(id, name, () => perform(() => remove(id, name)))),
    );

  const picker = h("input", { type: "file", multiple: true });
  const take = async (files: FileList | null | undefined): Promise<void> => {
    const taken = [...(files ?? [])];
    picker.value = "";
    if (taken.length > 0) await perform(() => store(taken));
  };
  picker.onchange = () => take(picker.files);
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    void take(event.dataTransfer?.files);
  });
  addEventListener("storage", refresh);
  refresh();

  const zone = h(
    "label",
    { className: "drop" },
    picker,
    h("strong", {}, "Drop or choose a file"),
    note("It stays on the server until you delete it here."),
  );
  return h("section", {}, zone, list, outlet);
}

function uploadItem(id: string, name: string, onclick: () => void): HTMLElement {
  const link = h("a", { href: linkTo({ source: { id } }), title: name }, name);
  return h(
    "li",
    {},
    link,
    h("button", { type: "button", ariaLabel: `Delete ${name} from the server`, onclick }, "Delete"),
  );
}

function remembered(): { id: string; name: string }[] {
  return Object.entries<string>(localStorage)
    .filter(([key]) => key.startsWith(STORAGE_PREFIX))
    .map(([key, name]) => ({ id: key.slice(STORAGE_PREFIX.length), name }))
    .sort((a, b) => a.name.localeCompare(b.name));
}

async function store(files: File[]): Promise<string> {
  for (const upload of files) {
    const id = (await request(StoreDocument, { source: { upload } })).storeDocument?.id;
    if (!id) throw new Error(`The server did not store ${upload.name}.`);
    localStorage.setItem(STORAGE_PREFIX + id, upload.name);
    location.hash = linkTo({ source: { id } });
  }
  return "Stored on the server.";
}

async function remove(id: string, name: string): Promise<string> {
  await request(DeleteDocument, { id });
  localStorage.removeItem(STORAGE_PREFIX + id);
  if (linkTo({ source: currentRoute().source }) === linkTo({ source: { id } })) location.hash = "";
  return `${name} is deleted from the server.`;
}
