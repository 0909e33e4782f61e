import { messageOf, QuireError } from "../../../model/problem.ts";
import { clearPrimitiveCaches } from "../core.ts";

/** An edit reads objects that opening a PDF does not, so damage can first show here. */
export async function editPdf(edit: () => Promise<Uint8Array>): Promise<Uint8Array> {
  try {
    return await edit();
  } catch (error) {
    if (error instanceof QuireError) throw error;
    throw new QuireError("MALFORMED", `The PDF is too damaged to edit: ${messageOf(error)}`, { cause: error });
  } finally {
    clearPrimitiveCaches();
  }
}
