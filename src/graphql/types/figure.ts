import { figureImage, figureText } from "../../documents/figures.ts";
import { type FigureHandle, placeOf } from "../../documents/parts.ts";
import { builder } from "../builder.ts";
import { BoxType } from "./geometry.ts";
import { PlaceType } from "./place.ts";
import { RENDER_ARGS, RenderType } from "./render.ts";

export const FigureType = builder.objectRef<FigureHandle>("Figure").implement({
  description: "A photograph, chart or diagram, whole, however many pieces the file draws it in.",
  fields: (t) => ({
    place: t.field({ type: PlaceType, description: "Where it stands.", resolve: placeOf }),
    box: t.expose("box", { type: BoxType, nullable: true, description: "Null in formats that have no pages." }),
    caption: t.exposeString("caption", { nullable: true, description: "The caption that stands beside it." }),
    description: t.exposeString("description", {
      nullable: true,
      description: "The alternative text that its author wrote.",
    }),
    text: t.string({
      nullable: true,
      description:
        "The words in it, such as a chart's labels. A raster picture is read by OCR only when this is selected.",
      resolve: figureText,
    }),
    render: t.field({
      type: RenderType,
      nullable: true,
      description: "Null for a picture that Quire cannot draw, such as a web page's remote one.",
      args: RENDER_ARGS,
      resolve: (figure, wanted) => figureImage(figure, wanted),
    }),
  }),
});
