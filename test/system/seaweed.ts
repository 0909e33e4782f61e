import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AwsClient } from "aws4fetch";
import { freePorts, startDaemon } from "./daemon.ts";

const KEY = { accessKeyId: "quire-test", secretAccessKey: "quire-test-secret" };
const PARTS = ["s3", "master", "volume", "filer"];
const PORT_FLAGS = PARTS.flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

/** SeaweedFS (`weed` on PATH) on loopback, with the bucket `quire` and signatures required. */
export async function startSeaweed() {
  const folder = mkdtempSync(join(tmpdir(), "quire-seaweed-"));
  const credentials = [{ accessKey: KEY.accessKeyId, secretKey: KEY.secretAccessKey }];
  const identities = [{ name: "quire", credentials, actions: ["Admin", "Read", "Write", "List"] }];
  writeFileSync(join(folder, "s3.json"), JSON.stringify({ identities }));
  const ports = await freePorts(PORT_FLAGS.length);
  const endpoint = `http://127.0.0.1:${ports[0]}`;
  const args = [
    ...["-logtostderr", "server", "-s3", "-ip=127.0.0.1", "-ip.bind=127.0.0.1", "-master.telemetry=false"],
    ...[`-dir=${folder}`, `-s3.config=${folder}/s3.json`, "-s3.port.iceberg=0"],
    ...[`-s3.localSocket=${folder}/s3.sock`, `-filer.localSocket=${folder}/filer.sock`],
    ...["-master.volumeSizeLimitMB=64", "-volume.max=32", "-volume.minFreeSpace=0"],
    ...PORT_FLAGS.map((flag, index) => `${flag}=${ports[index]}`),
  ];
  const client = new AwsClient({ ...KEY, service: "s3", region: "us-east-1", retries: 0 });
  const stopDaemon = await startDaemon("weed", args, async () => {
    await client.fetch(`${endpoint}/quire`, { method: "PUT" });
    return (await client.fetch(`${endpoint}/quire/ready`, { method: "PUT", body: "x".repeat(5000) })).ok;
  });
  async function stop() {
    await stopDaemon();
    rmSync(folder, { recursive: true, force: true });
    // No flag moves these.
    for (const [index, part] of PARTS.entries()) {
      rmSync(`/tmp/seaweedfs-${part}-grpc-${ports[2 * index + 1]}.sock`, { force: true });
    }
  }
  return { s3: { endpoint, ...KEY }, stop };
}
