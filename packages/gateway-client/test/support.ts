import { once } from "node:events";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { silentLogger, WaitPublisher } from "@agent-wait/core";
import { createGateway, type GatewayOptions, type Principal } from "@agent-wait/gateway";
import { StubFramework } from "@agent-wait/testing/stubs";
import { getRequestListener } from "@hono/node-server";
import { onTestFinished } from "vitest";
import { GatewayClient } from "../src/index.ts";

export const APPROVE = { action: "approve" };
export const PATIENTLY = { timeout: 90_000 };

/** A server on loopback for one test. `stop` takes it down, and `start` brings it back. */
export async function listen(listener: RequestListener) {
  const server = createServer(listener);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const start = () => once(server.listen(port, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${port}`, stop, start };
}

export async function serveGateway(options: GatewayOptions = {}) {
  const gateway = await createGateway({
    store: "sqlite::memory:",
    logger: silentLogger,
    ...options,
  });
  onTestFinished(() => gateway.close());
  const handle = getRequestListener(gateway.fetch, { overrideGlobalObjects: false });
  const server = await listen((request, response) => void handle(request, response));
  const clientOf = async (role: Principal["role"], subject: string) => {
    const { token } = await gateway.credentials.issue({ role, subject });
    return new GatewayClient({ url: server.url, token });
  };
  return {
    gateway,
    server,
    agent: await clientOf("agent", "refunds"),
    ana: await clientOf("person", "ana@example.com"),
    operator: await clientOf("operator", "ops"),
  };
}

/** An agent that refunds its input once Ana approves. `refunded` holds each run of the body. */
export function refundAgent(client: GatewayClient) {
  const refunded: unknown[] = [];
  const framework = new StubFramework();
  const refund = framework.wait(
    { users: ["ana@example.com"], tags: { team: "finance" } },
    { name: "refund", body: (args: unknown) => refunded.push(args) },
  );
  const options = { name: "refunds", announce: [client.announcer], logger: silentLogger };
  return { refunded, publisher: new WaitPublisher(framework.adapter(refund), options) };
}
