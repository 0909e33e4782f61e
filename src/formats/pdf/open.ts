import type { Reader, ReaderInput } from "../reader.ts";
import { clearPrimitiveCaches } from "./core.ts";
import { PdfDocument } from "./document.ts";

export async function open(input: ReaderInput): Promise<Reader> {
  const document = new PdfDocument(input.bytes, input.password, input.settings.limits);
  return {
    isEncrypted: document.isEncrypted,
    formFields: async () => (await import("./forms/read-form-fields.ts")).readFormFields(document),
    close: async () => clearPrimitiveCaches(),
  };
}
