import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { toError } from "@agent-wait/core/kit";
import { getRequestListener } from "@hono/node-server";
import { GatewayError } from "../errors.ts";
import type { Gateway } from "../gateway.ts";

const GRACE_MS = 8000;

export interface Server {
  readonly port: number;
  /** Fires when `stop` is called. */
  readonly stopping: AbortSignal;
  /** Until this is called, every request gets a 503. */
  serve(fetch: Gateway["fetch"]): void;
  /** Takes no more requests, and resolves once those in hand are answered or have had their time. */
  stop(): Promise<void>;
}

export async function listen(host: string, port: number): Promise<Server> {
  const stopping = new AbortController();
  const unanswered = new Set<ServerResponse>();
  let listener: ReturnType<typeof getRequestListener> | undefined;

  // Longer than a load balancer's usual minute, so that it is the one to close an idle connection.
  const server = createServer({ keepAliveTimeout: 65_000 }, (request, response) => {
    if (!listener) return void response.writeHead(503, { connection: "close" }).end();
    unanswered.add(response);
    response.once("close", () => unanswered.delete(response));
    void listener(request, response);
  });
  await once(server.listen(port, host), "listening").catch((cause: unknown) => {
    const message = `Cannot listen there (${toError(cause).message}). Choose another --port or --host.`;
    throw new GatewayError("invalid_options", message, { cause });
  });

  return {
    port: (server.address() as AddressInfo).port,
    stopping: stopping.signal,
    serve(fetch) {
      listener = getRequestListener(fetch);
    },
    async stop() {
      listener = undefined;
      const closed = once(server.close(), "close");
      for (const response of unanswered) {
        // An event stream never ends by itself, and its reader reconnects.
        if (response.req.headers.accept === "text/event-stream") response.destroy();
        else response.shouldKeepAlive = false;
      }
      stopping.abort();
      const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
      await closed;
      clearTimeout(deadline);
    },
  };
}
