import { ViewerExamplesDocument } from "../../../schema/generated/viewer.ts";
import { client } from "../api/client.ts";

interface Need {
  /** Completes "The served folder has no …". */
  what: string;
  /** The best first. */
  globs: string[];
  withFields?: boolean;
}

const PDF = "**/*.pdf";
const OFFICE = "**/*.{docx,odt,pptx,epub,html,htm,md}";
const PAGED: Need = { what: "readable PDF or image", globs: [PDF, "**/*.{png,jpg,jpeg,tif,tiff}"] };
const ANY: Need = { what: "readable file", globs: [PDF, OFFICE, "**/*"] };
const FILES_TRIED = 30;
const NEEDS: Record<string, Need> = {
  PageWords: PAGED,
  StreamPages: PAGED,
  Tables: { what: "spreadsheet, PDF or Office file", globs: ["**/*.{xlsx,xls,ods,csv}", PDF, OFFICE] },
  Article: { what: "web page", globs: ["**/*.{html,htm,xhtml}"] },
  FormFields: { what: `form among its first ${FILES_TRIED} PDFs`, globs: [PDF], withFields: true },
};
const SAMPLE_SOURCE = / = \{ path: "([^"]+)" \}/;

export function operationName(query: string): string | undefined {
  return /^(?:query|mutation|subscription) (\w+)/m.exec(query)?.[1];
}

/** Puts a file of the served folder in the place of each example's sample, or says that none suits it. */
export function fitExamples(examples: string[]): Promise<string[]> {
  return Promise.all(
    examples.map(async (example) => {
      const sample = SAMPLE_SOURCE.exec(example)?.[1];
      if (!sample) return example;
      const need = NEEDS[operationName(example) ?? ""] ?? ANY;
      const path = await findFile({ ...need, globs: [sample, ...need.globs] });
      if (path) return example.replace(SAMPLE_SOURCE, () => ` = { path: ${JSON.stringify(path)} }`);
      const advice = `# The served folder has no ${need.what}.\n# Add one and reload, or give $source under Variables.\n`;
      return advice + example.replace(SAMPLE_SOURCE, "");
    }),
  ).catch(() => examples);
}

async function findFile({ globs, withFields = false }: Need): Promise<string | undefined> {
  for (const glob of globs) {
    // The first file nearly always does, and spares opening the others.
    for (const first of [1, FILES_TRIED]) {
      const { data, error } = await client.query(ViewerExamplesDocument, { glob, first, withFields });
      if (error?.networkError) throw error;
      const files = data?.documents?.nodes ?? [];
      const found = files.find(({ problem, formFields }) => !problem && (!withFields || formFields?.length));
      if (found?.path) return found.path;
      if (files.length === 0) break;
    }
  }
  return undefined;
}
