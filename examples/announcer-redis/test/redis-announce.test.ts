import { spawn } from "node:child_process";
import { randomUUID } from "node:crypto";
import { announcerContract } from "@agent-wait/testing";
import getPort from "get-port";
import { createClient } from "redis";
import { beforeAll, describe } from "vitest";
import which from "which";
import { RedisAnnounce } from "../src/index.ts";

const program = which.sync("redis-server", { nothrow: !process.env.AGENT_WAIT_NO_SKIP });
if (!program)
  process.stderr.write("Skipped: the tests that need redis-server, which is not installed.\n");

describe.runIf(program)("on a real Redis", () => {
  let port: number;

  beforeAll(async () => {
    port = await getPort({ host: "127.0.0.1" });
    const server = spawn(program!, ["--bind", "127.0.0.1", "--port", String(port), "--save", ""], {
      stdio: "ignore",
    });
    return () => void server.kill();
  });

  announcerContract({
    name: "RedisAnnounce",

    async build(options) {
      const client = createClient({ socket: { host: "127.0.0.1", port } }).on("error", () => {});
      // It keeps trying while the server starts.
      await client.connect();
      const stream = `questions:${randomUUID()}`;
      return {
        announcer: new RedisAnnounce(stream, { ...options, client }),
        received: async () =>
          (await client.xRange(stream, "-", "+")).map(({ message }) =>
            JSON.parse(message.envelope!),
          ),
        close: () => client.destroy(),
      };
    },

    buildAt(url, options) {
      const socket = {
        host: url.hostname,
        port: Number(url.port),
        reconnectStrategy: false as const,
      };
      const client = createClient({ socket }).on("error", () => {});
      client.connect().catch(() => {});
      return {
        announcer: new RedisAnnounce("questions", { ...options, client }),
        close: () => (client.isOpen ? client.destroy() : undefined),
      };
    },
  });
});
