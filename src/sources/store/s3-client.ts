import { S3Client } from "@aws-sdk/client-s3";
import type { Limits } from "../../model/limits.ts";
import { timerDelay } from "../../model/timer-delay.ts";
import type { S3Options } from "./s3-location.ts";

export const TRIES = 4;
const DEFAULT_REGION = "us-east-1";

export function createS3Client(options: S3Options, limits: Limits): S3Client {
  const { endpoint, region, accessKeyId, secretAccessKey, sessionToken } = options;
  const timeout = timerDelay(limits.storeTimeoutSeconds);
  // Each download in progress has a connection, and slow ones must not leave none for the rest.
  const agent = { maxSockets: Infinity };
  return new S3Client({
    region: region || DEFAULT_REGION,
    endpoint: endpoint || undefined,
    forcePathStyle: Boolean(endpoint),
    credentials: accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey, sessionToken } : undefined,
    maxAttempts: TRIES,
    // Documents have their own SHA-256.
    responseChecksumValidation: "WHEN_REQUIRED",
    requestHandler: { connectionTimeout: timeout, socketTimeout: timeout, httpAgent: agent, httpsAgent: agent },
  });
}
