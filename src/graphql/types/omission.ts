import type { Omission } from "../../documents/omissions.ts";
import { builder } from "../builder.ts";
import { PlaceType } from "./place.ts";
import { ProblemCodeEnum } from "./problem.ts";

export const OmissionType = builder.objectRef<Omission>("Omission").implement({
  description: "A page or a member that could not be read.",
  fields: (t) => ({
    code: t.expose("code", { type: ProblemCodeEnum, description: "For programs." }),
    message: t.exposeString("message", { description: "For people; names the cause." }),
    place: t.expose("place", { type: PlaceType, description: "The page or the member." }),
  }),
});
