import pLimit from "p-limit";
import { createServices } from "../documents/create-services.ts";
import { storedIdOf } from "../documents/ids.ts";
import { discardDocument } from "../documents/stored-documents.ts";
import { messageOf } from "../model/problem.ts";
import type { StoredDocument } from "../sources/store/document-store.ts";
import { type ServiceFlags, serviceOptions } from "./service-flags.ts";

const READS_AT_ONCE = 16;
const SIZE_WIDTH = 10;
const TIME_WIDTH = "2000-01-01T00:00:00.000Z".length;

export interface StoreFlags extends ServiceFlags {
  json?: boolean;
}

export async function listStored(flags: StoreFlags): Promise<void> {
  const { store } = await createServices(serviceOptions(flags));
  const ids: string[] = [];
  for await (const id of store.ids()) ids.push(id);
  const found = await pLimit(READS_AT_ONCE).map(ids, (id) => store.describe(id).catch((error) => complain(id, error)));
  const documents = found.flatMap((stored) => stored ?? []).sort((a, b) => a.modifiedAt.localeCompare(b.modifiedAt));
  for (const stored of documents) console.log(flags.json ? asJson(stored) : asRow(stored));
}

export async function deleteStored(ids: string[], flags: StoreFlags): Promise<void> {
  const services = await createServices(serviceOptions(flags));
  for (const id of ids) {
    try {
      if (!(await discardDocument(services, storedIdOf(id)))) complain(id, "No stored document has this id.");
    } catch (error) {
      complain(id, error);
    }
  }
}

function asJson({ id, name, size, sha256, modifiedAt, expiresAt }: StoredDocument): string {
  return JSON.stringify({ id, name, size, sha256, modifiedAt, expiresAt: expiresAt ?? null });
}

function asRow({ id, name, size, modifiedAt, expiresAt = "-" }: StoredDocument): string {
  // A caller chose the name, and must not get to add rows or steer the terminal.
  const shownName = name?.replace(/\p{Cc}/gu, "\ufffd") ?? "-";
  return [id, String(size).padStart(SIZE_WIDTH), modifiedAt, expiresAt.padEnd(TIME_WIDTH), shownName].join("  ");
}

function complain(id: string, error: unknown): undefined {
  console.error(`quire: ${id}: ${messageOf(error)}`);
  process.exitCode = 1;
}
