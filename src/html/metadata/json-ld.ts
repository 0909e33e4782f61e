import { type HtmlNode, rawText } from "../markup/node.ts";

type Thing = Record<string, unknown>;

const ARTICLE_TYPE = /Article|Posting|Report|Review$|Recipe|HowTo$|APIReference/;
const PAGE_TYPE = /Page$/;
/** Properties under which a page nests what it is about. */
const NESTING = ["@graph", "mainEntity"];

/** What a page's JSON-LD says of it, with `@id` references followed. */
export class JsonLd {
  readonly #things: Thing[];
  readonly #byId = new Map<unknown, Thing>();
  /** The article first, then the page that it is on. */
  readonly #subjects: Thing[];

  constructor(scripts: HtmlNode[]) {
    this.#things = scripts.flatMap((script) => thingsIn(parseBlock(rawText(script))));
    for (const thing of this.#things) {
      if (thing["@id"]) this.#byId.set(thing["@id"], { ...this.#byId.get(thing["@id"]), ...thing });
    }
    const articles = this.#ofType(ARTICLE_TYPE);
    // Plugins each describe the same article, but one with another headline is a teaser.
    const same = articles.filter(
      ({ headline }) => !headline || !articles[0].headline || headline === articles[0].headline,
    );
    this.#subjects = [...same, ...this.#ofType(PAGE_TYPE).slice(0, 1)];
  }

  /** The values of the first subject that has the property. One that is a thing gives its own `key`. */
  values(property: string, key = "name"): string[] {
    return this.#subjects.map((subject) => this.#strings(subject[property], key)).find((found) => found.length) ?? [];
  }

  siteName(): string | undefined {
    return this.values("publisher")[0] ?? this.#strings(this.#ofType(/^WebSite$/), "name")[0];
  }

  #ofType(type: RegExp): Thing[] {
    return this.#things.filter((thing) =>
      [thing["@type"]].flat().some((name) => typeof name === "string" && type.test(name)),
    );
  }

  #strings(value: unknown, key: string): string[] {
    return [value].flat().flatMap((item) => {
      const referent = this.#byId.get(isThing(item) ? item["@id"] : item);
      const found = isThing(item) ? (item[key] ?? item["@value"] ?? referent?.[key]) : (referent?.[key] ?? item);
      return [found].flat().filter((text): text is string => typeof text === "string" && text.trim() !== "");
    });
  }
}

function isThing(value: unknown): value is Thing {
  return typeof value === "object" && value !== null;
}

/** Templates leave raw line ends in strings, and XHTML wraps the block in CDATA. A block broken otherwise is skipped. */
function parseBlock(text: string): unknown {
  try {
    return JSON.parse(text.replace(/[\n\t]/g, " ").replace(/(?:\/[/*] ?)?(?:<!\[CDATA\[|\]\]>)(?: ?\*\/)?/g, ""));
  } catch {
    return undefined;
  }
}

function thingsIn(block: unknown): Thing[] {
  const things = [block].flat().filter(isThing);
  // The loop also visits what it adds, so nesting of any depth needs no recursion.
  for (const thing of things) {
    for (const nested of NESTING.flatMap((property) => thing[property])) if (isThing(nested)) things.push(nested);
  }
  return things;
}
