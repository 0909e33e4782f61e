import { existsSync, readdirSync, readFileSync } from "node:fs";

export const PDF_FIXTURES = readdirSync("fixtures", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".pdf"))
  .sort()
  .map((name) => {
    const path = `fixtures/${name}`;
    const password = existsSync(`${path}.json`) ? JSON.parse(readFileSync(`${path}.json`, "utf8")).password : undefined;
    return { name, password, bytes: readFileSync(path) };
  });
