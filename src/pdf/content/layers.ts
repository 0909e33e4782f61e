import type { Dict } from "../pdfjs/core.ts";
import { asArray, asDict, asList, asName } from "../values.ts";

const MAX_EXPRESSION_TERMS = 256;

/** Which optional content shows when the document is opened. */
export class Layers {
  readonly #on: Set<unknown>;
  readonly #off: Set<unknown>;
  readonly #isOnByDefault: boolean;

  constructor(catalog: Dict) {
    const defaults = asDict(asDict(catalog.get("OCProperties"))?.get("D"));
    this.#on = new Set(asArray(defaults?.getArray("ON")));
    this.#off = new Set(asArray(defaults?.getArray("OFF")));
    this.#isOnByDefault = asName(defaults?.get("BaseState")) !== "OFF";
  }

  /** Takes an OC entry: a group, a membership dictionary or nothing. */
  hides(entry: unknown): boolean {
    const dict = asDict(entry);
    if (!dict) return false;
    if (asName(dict.get("Type")) !== "OCMD") return !this.#isOn(dict);
    if (dict.has("VE")) return !this.#evaluate(dict.get("VE"), dict, { terms: 0 });
    const states = asList(dict.getArray("OCGs"))
      .flatMap((group) => asDict(group) ?? [])
      .map((group) => this.#isOn(group));
    if (states.length === 0) return false;
    const policy = asName(dict.get("P")) ?? "AnyOn";
    const wanted = policy.endsWith("On");
    return policy.startsWith("All") ? states.includes(!wanted) : !states.includes(wanted);
  }

  #isOn(group: Dict): boolean {
    const viewState = asName(asDict(asDict(group.get("Usage"))?.get("View"))?.get("ViewState"));
    return viewState !== "OFF" && !this.#off.has(group) && (this.#isOnByDefault || this.#on.has(group));
  }

  #evaluate(entry: unknown, owner: Dict, budget: { terms: number }): boolean {
    const expression = owner.xref?.fetchIfRef(entry);
    const group = asDict(expression);
    if (group) return this.#isOn(group);
    if (++budget.terms > MAX_EXPRESSION_TERMS) return true;
    const [operator, ...operands] = asArray(expression);
    const values = operands.map((operand) => this.#evaluate(operand, owner, budget));
    if (asName(operator) === "Not") return !values[0];
    return asName(operator) === "Or" ? values.includes(true) : !values.includes(false);
  }
}
