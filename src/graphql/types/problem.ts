import type { Problem, ProblemCode } from "../../model/problem.ts";
import { builder } from "../builder.ts";
import { describedEnum } from "./described-enum.ts";

export const ProblemCodeEnum = describedEnum<ProblemCode>(
  "ProblemCode",
  "Why something failed; an error's `extensions.code`.",
  {
    NOT_FOUND: "There is no such file, stored document or element.",
    FORBIDDEN: "The server does not allow this path, host or request.",
    BAD_INPUT: "An argument is not valid.",
    UNSUPPORTED_FORMAT: "No reader or file filter takes this type, or this operation does not apply to it.",
    MALFORMED: "The file is damaged, or is not what its type says.",
    PASSWORD_REQUIRED: "The file is locked.",
    WRONG_PASSWORD: "The password does not open the file.",
    LIMIT_EXCEEDED: "A limit was passed. The message names its setting.",
    TIMEOUT: "The work took longer than the server allows.",
    BUSY: "The server cannot take the work now. Try again.",
    FETCH_FAILED: "A URL, or the store's service, could not be read.",
    FILTER_FAILED: "A file filter's program failed.",
  },
);

export const ProblemType = builder.objectRef<Problem>("Problem").implement({
  description: "Why a document cannot be opened.",
  fields: (t) => ({
    code: t.expose("code", { type: ProblemCodeEnum, description: "For programs." }),
    message: t.exposeString("message", { description: "For people; names the cause." }),
  }),
});
