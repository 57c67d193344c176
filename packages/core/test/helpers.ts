import { readFileSync } from "node:fs";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { isAgentWaitError, parseEnvelope, type LogFields } from "../src/index.ts";

export const python = JSON.parse(
  readFileSync(new URL("fixtures/python.json", import.meta.url), "utf8"),
);

export function envelope(fields: object = {}) {
  return parseEnvelope({ ...JSON.parse(python.signed_webhooks[0].body), ...fields });
}

/** The `AgentWaitError` that `run` throws. */
export function thrownBy(run: () => unknown) {
  try {
    run();
  } catch (error) {
    if (isAgentWaitError(error)) return error;
    throw error;
  }
  throw new Error("Nothing was thrown");
}

export function recordingLogger() {
  const lines: { level: string; fields: LogFields; message: string }[] = [];
  const at = (level: string) => (fields: LogFields, message: string) => {
    lines.push({ level, fields, message });
  };
  const aboveDebug = () => lines.filter(({ level }) => level !== "debug");
  return {
    lines,
    aboveDebug,
    debug: at("debug"),
    info: at("info"),
    warn: at("warn"),
    error: at("error"),
  };
}

/** A loopback server that keeps the requests it gets. */
export async function receiver(
  respond: (response: ServerResponse) => unknown = (response) => response.end(),
) {
  const requests: { headers: IncomingHttpHeaders; body: string }[] = [];
  const server = createServer((request, response) => {
    void text(request).then((body) => {
      requests.push({ headers: request.headers, body });
      respond(response);
    });
  });
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  onTestFinished(close);
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests, close };
}
