import type { TypedDocumentNode } from "@urql/core";
import { ViewerDeleteDocument, type ViewerFillMutation } from "../../../schema/generated/viewer.ts";
import { mutate, relativeUrl } from "../api/client.ts";
import { codeOf, fetchBlob, reasonOf } from "../api/errors.ts";
import { logOperation } from "../state/operation-log.ts";
import { askSecret } from "../ui/dialogs.tsx";
import type { OpenDocument } from "./open-document.ts";

interface Edit<Variables> {
  /** Stores a copy that expires. */
  mutation: TypedDocumentNode<ViewerFillMutation, Variables>;
  variables: NoInfer<Variables>;
  /** For the copy's name, such as "filled". */
  suffix: string;
}

/** Makes an edited copy, downloads it, and deletes it from the server. Asks for the owner password if that is needed. */
export async function downloadCopy<Variables extends { password?: string | null }>(
  { name }: OpenDocument,
  edit: Edit<Variables>,
  lifetime: AbortSignal,
): Promise<string> {
  logOperation(edit.mutation, edit.variables);
  const { copy } = await mutateAsOwner(edit, lifetime);
  if (!copy?.downloadUrl) throw new Error("The server gave no copy.");
  try {
    const href = URL.createObjectURL(await fetchBlob(relativeUrl(copy.downloadUrl)));
    const download = name.replace(/(\.pdf)?$/i, `-${edit.suffix}.pdf`);
    Object.assign(document.createElement("a"), { href, download }).click();
    URL.revokeObjectURL(href);
  } finally {
    // If this fails too, the copy expires.
    await mutate(ViewerDeleteDocument, { id: copy.id }).catch(() => undefined);
  }
  return "Downloaded. The server keeps no copy for more than five minutes.";
}

async function mutateAsOwner<Variables extends { password?: string | null }>(
  { mutation, variables }: Edit<Variables>,
  lifetime: AbortSignal,
): Promise<ViewerFillMutation> {
  for (let { password } = variables; ; ) {
    try {
      return await mutate(mutation, { ...variables, password });
    } catch (error) {
      if (codeOf(error) !== "WRONG_PASSWORD" && !reasonOf(error).includes("owner password")) throw error;
      const reason = password === variables.password ? reasonOf(error) : "That is not the owner password.";
      password = await askSecret("Owner password", reason, lifetime);
      if (password === undefined) throw error;
    }
  }
}
