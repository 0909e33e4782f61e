import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempFolder } from "../support/temp-folder.ts";
import { startDaemon } from "./daemon.ts";

/** Runs deploy/nginx.conf, with only its ports and its log folder changed. */
export async function startNginx(origin: string, replicas: string[]) {
  const folder = tempFolder();
  // Under root, nginx's workers run as another user.
  chmodSync(folder, 0o755);
  const site = readFileSync("deploy/nginx.conf", "utf8")
    .replace("127.0.0.1:8080", new URL(origin).host)
    .replace(/127\.0\.0\.1:400([12])\b/g, (_, number) => new URL(replicas[number - 1]).host)
    .replaceAll("/var/log/nginx", folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((use) => `${use}_temp_path ${use};`);
  const config = `daemon off; pid nginx.pid; events {} http { access_log off; ${temporary.join(" ")}\n${site}}`;
  writeFileSync(join(folder, "nginx.conf"), config);
  const args = ["-p", folder, "-c", "nginx.conf", "-e", "stderr"];
  return startDaemon("nginx", args, async () => (await fetch(`${origin}/ready`)).ok);
}
