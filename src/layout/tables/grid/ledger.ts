import { count, MOST, share } from "../../lists.ts";
import { isDate, isMoney, isSum } from "../page/text-kinds.ts";
import type { Piece, PlacedLine } from "./columns.ts";
import { withoutTotals } from "./money-columns.ts";

/** The columns of a statement, an invoice or another list of entries that each have a text and an amount. */
export interface Ledger {
  description: number;
  /** -1 if there is none. */
  date: number;
  amounts: Set<number>;
  /** It has dates, or quantities and prices that multiply, as no other kind of text does. */
  isSure: boolean;
}

/** Rounding, as a share of the amount. */
const MAX_PRODUCT_ERROR = 0.005;

/**
 * Where descriptions come first, a line without an amount is as often the heading of a section, as in a balance
 * sheet. So those are ledgers only if that is sure.
 */
export function findLedger(lines: PlacedLine[], columnCount: number): Ledger | undefined {
  if (!lines.some(({ pieces }) => pieces.some(({ isValue, text }) => isValue && (isSum(text) || isMoney(text)))))
    return undefined;
  const byColumn: Piece[][] = Array.from({ length: columnCount }, () => []);
  for (const { pieces } of lines) for (const piece of pieces) byColumn[piece.first].push(piece);
  // On a short invoice, the labels of the totals are longer than the descriptions.
  const itemsEnd = withoutTotals(lines.map(({ pieces }) => pieces[0].line)).at(-1)?.at ?? Infinity;
  const lengths = byColumn.map((pieces) =>
    pieces.reduce((sum, { isValue, text, line }) => sum + (isValue || line.at > itemsEnd ? 0 : text.length), 0),
  );
  const dates = byColumn.map(
    (pieces) => pieces.length > 0 && isDate(pieces[pieces.length >> 1].text) && holdsDates(pieces),
  );
  const longest = Math.max(...lengths.filter((_, col) => !dates[col]));
  const description = lengths.findIndex((length, col) => length === longest && !dates[col]);
  if (longest <= 0) return undefined;

  const date = dates.indexOf(true);
  const figures = byColumn.filter((pieces, col) => !dates[col] && share(pieces, (piece) => piece.isValue) > MOST);
  const money = figures.filter((pieces) => share(pieces, ({ text }) => isMoney(text)) > 1 / 2);
  const whole = figures.filter((pieces) => date >= 0 && pieces.some(({ text }) => isSum(text)));
  const amounts = money.length > 0 ? money : whole;
  if (amounts.length === 0) return undefined;
  const isSure = date >= 0 || hasProducts(lines);
  if (description === 0 && !isSure) return undefined;
  return { description, date, amounts: new Set(amounts.map(([{ first }]) => first)), isSure };
}

function holdsDates(pieces: Piece[]): boolean {
  return share(pieces, ({ text }) => isDate(text)) >= 1 / 2;
}

/** Whether, on most lines of several figures, the last is the product of two others. */
function hasProducts(lines: PlacedLine[]): boolean {
  const items = lines.filter(({ pieces }) => count(pieces, isFactor) > 2 && isSum(pieces[pieces.length - 1].text));
  const multiplies = ({ pieces }: PlacedLine): boolean => {
    const [total, ...factors] = pieces.filter(isFactor).map(magnitudeOf).reverse();
    return factors.some((a, index) =>
      factors.slice(index + 1, index + 3).some((b) => Math.abs(a * b - total) < MAX_PRODUCT_ERROR * total),
    );
  };
  return share(items, multiplies) > 1 / 2;
}

/** A quantity may have its unit: "3 pcs". */
function isFactor({ isValue, text }: Piece): boolean {
  return isValue || /^\d[\d.,]* \p{L}+\.?$/u.test(text);
}

/** A point or comma before the last one or two digits is the decimal sign, and any other groups thousands. */
function magnitudeOf({ text }: Piece): number {
  const decimals = /[.,](\d\d?)\D*$/.exec(text)?.[1].length ?? 0;
  return Number(text.replace(/\D/g, "")) / 10 ** decimals;
}
