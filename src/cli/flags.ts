import { InvalidArgumentError, Option } from "commander";

const UNITS: Record<string, number> = { "": 1, kib: 1024, mib: 1024 ** 2, gib: 1024 ** 3 };
const SAYS_NO = /^(0|false|no|off|)$/i;

/** Every flag is also a variable: `--cors-origin` is `QUIRE_CORS_ORIGIN`. */
export function flag(usage: string, description: string): Option {
  const option = new Option(usage, description);
  const variable = `QUIRE_${option.name().replaceAll("-", "_").toUpperCase()}`;
  // Commander turns a switch on for any value of its variable, even "false".
  const isTurnedOff = option.isBoolean() && SAYS_NO.test(process.env[variable] ?? "unset");
  return isTurnedOff ? option : option.env(variable);
}

/** Repeats, or takes values parted by commas. */
export function listFlag(usage: string, description: string, parse: (item: string) => string = String): Option {
  return flag(usage, `${description}; repeat it, or use commas`).argParser((value, earlier: string[] = []) => [
    ...earlier,
    ...value
      .split(",")
      .map((item) => item.trim())
      .filter(Boolean)
      .map(parse),
  ]);
}

export function parseAmount(value: string): number {
  const [, digits, unit = ""] = /^(\d+(?:\.\d+)?)\s*([KMG]iB)?$/i.exec(value) ?? [];
  const amount = Number(digits) * UNITS[unit.toLowerCase()];
  if (!(amount > 0)) throw new InvalidArgumentError("Give a number above 0. A size may end in KiB, MiB or GiB.");
  return unit ? Math.ceil(amount) : amount;
}

export function wholeNumber(least: number, most: number): (value: string) => number {
  return (value) => {
    if (/^\d+$/.test(value) && Number(value) >= least && Number(value) <= most) return Number(value);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

export function parseHttpUrl(value: string): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return value;
  throw new InvalidArgumentError("Give a URL that starts with http:// or https://.");
}
