import type { PageContent } from "../model/page-content.ts";
import { failIfIncomplete, type Problem } from "../model/problem.ts";
import type { PageReader } from "../model/reader.ts";

/**
 * Runs `read`, and notes on its result each picture that its renders could not draw. With no words at all it fails,
 * because a blank page would be a wrong answer. `own` stands in where `read` finds nothing to add.
 */
export async function noteOmitted<Result extends PageContent | undefined>(
  pages: PageReader,
  read: (pages: PageReader) => Promise<Result>,
  own?: () => Promise<PageContent>,
): Promise<Result | PageContent> {
  const problems = new Map<string, Problem>();
  const onOmitted = (problem: Problem): unknown => problems.set(problem.message, problem);
  const result = await read({
    ...pages,
    render: (pageNumber, size, format, options) => pages.render(pageNumber, size, format, { ...options, onOmitted }),
  });
  if (problems.size === 0) return result;
  const omitted = [...problems.values()];
  const content = result ?? (await own?.());
  if (!content?.words.length) failIfIncomplete({ omitted });
  return content ? { ...content, omitted } : result;
}
