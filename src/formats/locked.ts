import { QuireError } from "../model/problem.ts";

/** For formats that Quire cannot decrypt. `subject` starts the sentence: "The workbook". */
export function locked(subject: string): QuireError {
  return new QuireError(
    "PASSWORD_REQUIRED",
    `${subject} is encrypted. Quire decrypts only PDFs, so giving a password will not help: save a copy without one.`,
  );
}
