import { imageOf } from "../../documents/image.ts";
import type { RegionHandle } from "../../documents/region-handle.ts";
import { withStrikeMarks } from "../../model/struck-text.ts";
import { builder } from "../builder.ts";
import { RENDER_ARGS, RenderType } from "./render.ts";
import { TableType } from "./table.ts";
import { resolveWords, WordType } from "./word.ts";

export const RegionType = builder.objectRef<RegionHandle>("Region").implement({
  description: "A part of a page. Its boxes are in the page's coordinates.",
  fields: (t) => ({
    text: t.string({
      nullable: true,
      description: "In reading order, line by line.",
      resolve: async (region) => withStrikeMarks(await region.text()),
    }),
    markdown: t.string({ nullable: true, description: "As GFM.", resolve: (region) => region.markdown() }),
    words: t.field({
      type: [WordType],
      nullable: true,
      description: "In reading order.",
      resolve: async (region, _, context, info) => resolveWords(await region.text(), region.page.number, context, info),
    }),
    table: t.field({
      type: TableType,
      nullable: true,
      description: "All of the region read as one table. Null when it has no words.",
      args: {
        columns: t.arg.floatList({
          description: "The x of each boundary between columns, where the caller knows them.",
        }),
      },
      resolve: (region, { columns }) => region.table(columns),
    }),
    render: t.field({
      type: RenderType,
      nullable: true,
      description: "Draws only this area, at up to eight times a page's highest DPI.",
      args: RENDER_ARGS,
      resolve: ({ page, area }, wanted) => imageOf(page, wanted, area),
    }),
  }),
});
