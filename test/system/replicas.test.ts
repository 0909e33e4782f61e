import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { DEFAULT_LIMITS } from "../../src/model/limits.ts";
import { openStore } from "../../src/sources/store/open-store.ts";
import { storeContract } from "../sources/store/store-contract.ts";
import { startSeaweed } from "./seaweed.ts";

let seaweed: Awaited<ReturnType<typeof startSeaweed>>;

beforeAll(async () => {
  seaweed = await startSeaweed();
});
afterAll(() => seaweed?.stop());

describe("a store in SeaweedFS", () => {
  const open = (location: string, s3 = {}) =>
    openStore({ location, limits: DEFAULT_LIMITS, s3: { ...seaweed.s3, ...s3 } });

  storeContract(async () => {
    const location = `s3://quire/${randomUUID()}/my café (1)+`;
    return () => open(location);
  });

  test("is not ready with a wrong key or bucket", async () => {
    await expect(open("s3://quire", { secretAccessKey: "wrong" }).check()).rejects.toThrow("SignatureDoesNotMatch");
    await expect(open("s3://absent").check()).rejects.toThrow("NoSuchBucket");
  });
});
