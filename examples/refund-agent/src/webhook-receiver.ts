import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import { parseEnvelope, WebhookVerifier, type Envelope } from "@agent-wait/core";

export interface Receiver {
  readonly url: string;
  close(): void;
}

/** Listens on loopback, and passes on each envelope whose signature holds. */
export async function receiveWebhooks(
  secret: string,
  onEnvelope: (envelope: Envelope) => void,
): Promise<Receiver> {
  const verifier = new WebhookVerifier(secret);
  const server = createServer((request, response) => {
    text(request)
      .then((body) => {
        verifier.verify(body, request.headers);
        onEnvelope(parseEnvelope(body));
        response.writeHead(204).end();
      })
      .catch(() => response.writeHead(400).end());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return { url: `http://127.0.0.1:${port}`, close: () => void server.close() };
}
