import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { findProgram, freePort } from "@agent-wait/services";
import type { PutEventsRequest } from "@aws-sdk/client-eventbridge";
import { vi } from "vitest";

export interface Emulators {
  readonly endpoints: { messaging: string; dynamodb: string; eventbridge: string };
  /** What was put on each bus, where the emulator has no rules to forward it with. */
  readonly buses?: ReadonlyMap<string | undefined, unknown[]>;
  stop(): Promise<unknown>;
}

export const ON_MOTO = process.env.AGENT_WAIT_AWS === "moto";

export function startEmulators(): Promise<Emulators> {
  return ON_MOTO ? startMoto() : startInProcess();
}

/** Listens on loopback, and gives the server's URL. */
export async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function close(server: Server): Promise<void> {
  server.closeAllConnections();
  return new Promise((resolve) => server.close(() => resolve()));
}

async function startMoto(): Promise<Emulators> {
  const program = findProgram("moto_server");
  if (!program) throw new Error("AGENT_WAIT_AWS=moto needs moto_server on the PATH.");
  const port = await freePort();
  const server = spawn(program, ["--host", "127.0.0.1", "--port", String(port)], {
    stdio: "ignore",
  });
  const exited = once(server, "exit");
  const stop = () => (server.kill("SIGKILL"), exited);
  const url = `http://127.0.0.1:${port}`;
  try {
    await vi.waitFor(() => fetch(`${url}/moto-api/data.json`), { timeout: 100_000, interval: 200 });
  } catch (error) {
    await stop();
    throw error;
  }
  return { endpoints: { messaging: url, dynamodb: url, eventbridge: url }, stop };
}

async function startInProcess(): Promise<Emulators> {
  const [fauxqs, dynalite] = await Promise.all([import("fauxqs"), import("dynalite")]);
  const messaging = fauxqs.buildApp({ logger: false });
  // fauxqs refuses raw emoji, which SQS takes. Every body here is JSON, so escaping loses nothing.
  messaging.addHook("preValidation", async ({ body }) => {
    const request = body as { MessageBody?: string };
    request.MessageBody &&= request.MessageBody.replace(
      /[\uD800-\uDFFF]/g,
      (unit) => `\\u${unit.charCodeAt(0).toString(16)}`,
    );
  });
  await messaging.ready();
  const dynamodb = dynalite.default({ createTableMs: 0 });
  const buses = new Map<string | undefined, unknown[]>();
  const eventbridge = createServer((request, response) => {
    void json(request).then((body) => {
      response.end(JSON.stringify(putEvents(body as PutEventsRequest, buses)));
    });
  });
  return {
    endpoints: {
      messaging: await listen(messaging.server),
      dynamodb: await listen(dynamodb),
      eventbridge: await listen(eventbridge),
    },
    buses,
    stop: () => Promise.all([messaging.server, dynamodb, eventbridge].map(close)),
  };
}

/** All that is needed of EventBridge, which has no in-process emulator. */
function putEvents({ Entries = [] }: PutEventsRequest, buses: Map<string | undefined, unknown[]>) {
  const results = Entries.map(({ EventBusName: bus, Source, DetailType, Detail = "" }) => {
    try {
      const event = { source: Source, "detail-type": DetailType, detail: JSON.parse(Detail) };
      buses.set(bus, [...(buses.get(bus) ?? []), event]);
      return { EventId: crypto.randomUUID() };
    } catch {
      return { ErrorCode: "MalformedDetail", ErrorMessage: "Detail is malformed." };
    }
  });
  return { Entries: results, FailedEntryCount: results.filter((each) => each.ErrorCode).length };
}
