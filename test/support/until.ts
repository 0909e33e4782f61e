import { vi } from "vitest";

export const until = (isMet: () => unknown) => vi.waitUntil(isMet, { timeout: 60_000, interval: 10 });
