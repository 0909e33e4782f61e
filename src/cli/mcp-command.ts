import { once } from "node:events";
import { Command } from "commander";
import { type ServiceFlags, serviceOptions, withReadingFlags } from "./service-flags.ts";

export function mcpCommand(): Command {
  const command = new Command("mcp")
    .description("let an agent read a folder, by the Model Context Protocol on stdio")
    .argument("<folder>", "the folder whose files it may read")
    .action(serveMcp);
  return withReadingFlags(command);
}

async function serveMcp(folder: string, flags: ServiceFlags): Promise<void> {
  const { createServices } = await import("../documents/create-services.ts");
  const services = await createServices({ ...serviceOptions(flags), folder });
  const [{ serveStdio }, { createMcpServer }] = await Promise.all([
    import("@modelcontextprotocol/server/stdio"),
    import("../server/mcp/create-mcp-server.ts"),
  ]);
  const connection = serveStdio(() => createMcpServer(services));
  await once(process.stdin, "end");
  await connection.close();
  await services.pool.close();
}
