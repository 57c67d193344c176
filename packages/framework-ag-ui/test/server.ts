import { once } from "node:events";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import type { RunAgentInput } from "@ag-ui/core";
import { EventSchema, RunAgentInputSchema } from "@ag-ui/core/schemas";

export type Send = (event: { type: string; [field: string]: unknown }) => void;

/** Gives the run's outcome. A throw becomes a RUN_ERROR. */
export type RemoteAgent = (
  input: RunAgentInput,
  send: Send,
  response: ServerResponse,
) => Promise<object | undefined> | object | undefined;

export interface AgentServer {
  readonly url: string;
  readonly inputs: RunAgentInput[];
  close(): void;
}

/** Serves an agent on loopback. Each request and each event must pass the protocol's schemas. */
export async function serve(agent: RemoteAgent): Promise<AgentServer> {
  const inputs: RunAgentInput[] = [];
  async function respond(body: unknown, response: ServerResponse) {
    const parsed = RunAgentInputSchema.safeParse(body);
    if (!parsed.success) return void response.writeHead(422).end(parsed.error.message);
    const input = parsed.data as RunAgentInput;
    inputs.push(input);
    response.setHeader("content-type", "text/event-stream");
    const send: Send = (event) => {
      if (response.writableEnded) return;
      response.write(`data: ${JSON.stringify(EventSchema.parse(event))}\n\n`);
    };
    const run = { threadId: input.threadId, runId: input.runId };
    send({ type: "RUN_STARTED", ...run });
    try {
      send({ type: "RUN_FINISHED", ...run, outcome: await agent(input, send, response) });
    } catch (error) {
      send({ type: "RUN_ERROR", message: (error as Error).message });
    }
    response.end();
  }
  const server = createServer((request, response) => {
    void json(request).then((body) => respond(body, response));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    inputs,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
