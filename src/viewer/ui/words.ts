interface Place {
  pageNumber: number | null;
  sheetName?: string | null;
  slideNumber?: number | null;
}

export function count(amount: number, noun: string): string {
  return `${amount.toLocaleString()} ${noun}${amount === 1 ? "" : "s"}`;
}

export function fileSize(bytes: number): string {
  if (bytes < 1e6) return `${Math.ceil(bytes / 1e3)} kB`;
  return `${(bytes / 1e6).toLocaleString(undefined, { maximumFractionDigits: 1 })} MB`;
}

export function placeName({ pageNumber, sheetName, slideNumber }: Place): string {
  if (sheetName) return `Sheet ${sheetName}`;
  if (slideNumber) return `Slide ${slideNumber}`;
  return pageNumber ? `Page ${pageNumber}` : "";
}

/** An enum's value as a label: `LIST_ITEM` gives "List item". */
export function kindName(kind: string): string {
  return kind[0] + kind.slice(1).toLowerCase().replaceAll("_", " ");
}

export function joinFacts(...facts: unknown[]): string {
  return facts.filter(Boolean).join(" · ");
}
