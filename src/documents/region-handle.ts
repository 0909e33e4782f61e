import { cutToPage } from "../model/cut-to-page.ts";
import type { Rect } from "../model/geometry.ts";
import { once } from "../model/once.ts";
import type { PageText } from "../model/page-content.ts";
import { QuireError } from "../model/problem.ts";
import type { Region } from "../workers/child/read-region.ts";
import { Content } from "./content.ts";
import { reportOmitted } from "./omissions.ts";
import type { PageHandle } from "./page-handle.ts";
import { type TableHandle, tablesIn } from "./parts.ts";

const MAX_COLUMN_BOUNDARIES = 200;

/** A part of a page. */
export class RegionHandle {
  readonly page: PageHandle;
  readonly area: Rect;

  private constructor(page: PageHandle, area: Rect) {
    this.page = page;
    this.area = area;
  }

  static async of(page: PageHandle, box: Rect): Promise<RegionHandle> {
    return new RegionHandle(page, cutToPage(box, await page.part("geometry")));
  }

  readonly #region = once(
    async (): Promise<Region> => ({
      pageNumber: this.page.number,
      area: this.area,
      reading: await this.page.reading(),
    }),
  );

  async text(): Promise<PageText> {
    const { document, number: pageNumber } = this.page;
    const text = await document.run("regionText", await this.#region());
    reportOmitted(text, { document, pageNumber });
    return text;
  }

  async markdown(): Promise<string> {
    const content = Content.of(this.page.document, { kind: "region", region: await this.#region() });
    return (await content.write("markdown", { pageNumber: this.page.number })).text;
  }

  /** Null for a region that has no words. */
  async table(given?: number[] | null): Promise<TableHandle | null> {
    const columns = given ?? undefined;
    if (columns && columns.length > MAX_COLUMN_BOUNDARIES) {
      throw new QuireError("BAD_INPUT", `\`columns\` may have at most ${MAX_COLUMN_BOUNDARIES} boundaries.`);
    }
    const content = Content.of(this.page.document, { kind: "regionTable", region: await this.#region(), columns });
    return (await tablesIn(content)).at(0) ?? null;
  }
}
