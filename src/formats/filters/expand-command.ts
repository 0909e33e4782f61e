import type { FileFilter } from "../../model/file-filter.ts";

const PLACEHOLDER = /^\.\/|#(?:file|outtxtfile|outhtmlfile)|\$\w+|\$\{\w+\}/g;

/**
 * Fills in the filter's folder, and the `#placeholders` and `$VARIABLES` that `values` or the environment has.
 * Arguments are already split and this is one pass, so no value can add an argument or be expanded again.
 */
export function expandCommand(filter: FileFilter, values: Record<string, string> = {}): string[] {
  const known = new Map(Object.entries({ ...process.env, ...values, "./": `${filter.folder}/` }));
  return filter.command.map((argument) =>
    argument.replace(PLACEHOLDER, (placeholder) => known.get(placeholder.replace(/[${}]/g, "")) ?? ""),
  );
}
