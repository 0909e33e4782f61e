import type { Dict } from "../../pdfjs/core.ts";
import { asArray, asDict, asName } from "../../values.ts";
import { newDict } from "../objects.ts";

/** The layers of all the files, each shown or hidden as before. Without this, hidden content would show. */
export function mergeLayers(catalogs: Dict[]): Dict | undefined {
  const files = catalogs.flatMap((catalog) => asDict(catalog.get("OCProperties")) ?? []);
  if (files.length <= 1) return files[0];
  const setups = files.map((file) => asDict(file.get("D")));
  const joined = (key: string): unknown[] =>
    setups.flatMap((setup) => asArray(setup?.getArray(key)).map((entry) => resolveLists(entry, setup)));
  return newDict({
    OCGs: files.flatMap((file) => asArray(file.getArray("OCGs"))),
    D: newDict({
      OFF: files.flatMap(hiddenLayers),
      ...Object.fromEntries(["Order", "AS", "RBGroups", "Locked"].map((key) => [key, joined(key)])),
    }),
  });
}

function hiddenLayers(file: Dict): unknown[] {
  const setup = asDict(file.get("D"));
  if (asName(setup?.get("BaseState")) !== "OFF") return asArray(setup?.getArray("OFF"));
  const shown = new Set(asArray(setup?.getArray("ON")));
  return asArray(file.getArray("OCGs")).filter((layer) => !shown.has(layer));
}

function resolveLists(entry: unknown, holder: Dict | undefined): unknown {
  const value = holder?.xref?.fetchIfRef(entry);
  return Array.isArray(value) ? value.map((item) => resolveLists(item, holder)) : value;
}
