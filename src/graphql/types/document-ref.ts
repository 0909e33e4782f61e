import type { DocumentHandle } from "../../documents/document-handle.ts";
import { builder } from "../builder.ts";

/** Apart from its fields, since many of the types that those give lead back to it. */
export const DocumentType = builder.objectRef<DocumentHandle>("Document");
