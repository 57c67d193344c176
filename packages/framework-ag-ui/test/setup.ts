import { HttpAgent } from "@ag-ui/client";
import { WaitPublisher, type Envelope, type Json } from "@agent-wait/core";
import { MemoryStore, type StateStore } from "@agent-wait/core/history";
import { FakeClock, InMemoryAnnounce } from "@agent-wait/testing/stubs";
import { onTestFinished } from "vitest";
import { AgUiAdapter } from "../src/index.ts";
import { serve, type RemoteAgent } from "./server.ts";
import { sendCall } from "./tool-agent.ts";

export const APPROVE = { action: "approve" };
export const ARGS = { order: "A", amount: 500 };

/** A publisher on a remote agent, for the thread "t". */
export async function setup(remote: RemoteAgent, store: StateStore = new MemoryStore()) {
  const server = await serve(remote);
  onTestFinished(() => server.close());
  const adapter = new AgUiAdapter(new HttpAgent({ url: server.url }), { store });
  const clock = new FakeClock();
  const publisher = new WaitPublisher(adapter, { announce: [new InMemoryAnnounce()], clock });
  return {
    ...server,
    adapter,
    clock,
    publisher,
    start: async (input: unknown = "Refund A") =>
      (await publisher.handle({ thread_id: "t", input })).open as [Envelope, Envelope],
    answer: (question: Envelope, answer: Json) =>
      publisher.handle({ ...question.reply_with, answer }),
  };
}

/** Calls `refund` for each of `interrupts` and parks on them, then does `resumed`. */
export function asking(interrupts: readonly object[], resumed?: RemoteAgent): RemoteAgent {
  return (input, send, response) => {
    if (input.messages.length > 1) return resumed?.(input, send, response);
    const parked = interrupts.map((fields, index) => {
      const toolCallId = `c${index}`;
      sendCall(send, { id: toolCallId, name: "refund", args: ARGS }, "turn");
      return { id: `int-${toolCallId}`, reason: "tool_call", toolCallId, ...fields };
    });
    return { type: "interrupt", interrupts: parked };
  };
}
