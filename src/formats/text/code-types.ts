const SETTINGS = "ini cfg conf properties toml yaml yml jsonl ndjson";
const SOURCE_CODE =
  "c h cc cpp cxx hpp cs java kt scala swift go rs py rb pl php lua r js mjs cjs jsx ts tsx css scss sql sh bash bat ps1 tex graphql";

/** Media types by extension, for files that are shown as one block of code. */
export const CODE_TYPES: Record<string, string> = {
  json: "application/json",
  xml: "application/xml",
  ...Object.fromEntries(`${SETTINGS} ${SOURCE_CODE}`.split(" ").map((type) => [type, "text/plain"])),
};
