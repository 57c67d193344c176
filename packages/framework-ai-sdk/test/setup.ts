import {
  silentLogger,
  WaitPublisher,
  type Envelope,
  type Json,
  type JsonObject,
} from "@agent-wait/core";
import { MemoryStore, type StateStore } from "@agent-wait/core/history";
import type { ModelCall } from "@agent-wait/testing/stubs";
import { tool, ToolLoopAgent, type ToolLoopAgentSettings, type ToolSet } from "ai";
import { vi } from "vitest";
import { z } from "zod";
import { AiSdkAdapter } from "../src/index.ts";
import { scriptedModel } from "./scripted-model.ts";

export const APPROVE = { action: "approve" };
export const REJECT = { action: "reject", reason: "Too much" };

export function call(id: string, name = "refund", args: JsonObject = { amount: 500 }): ModelCall {
  return { id, name, args };
}

export function refundTool() {
  const body = vi.fn((_args: { amount: number }) => "refunded");
  const inputSchema = z.object({ amount: z.number() });
  return { body, refund: tool({ inputSchema, execute: (args) => body(args) }) };
}

/** A model that makes each turn's calls. `seen` records the tool results that it is shown. */
export function modelOf(turns: readonly (readonly ModelCall[])[]) {
  const seen = vi.fn<(results: string[]) => void>();
  const model = scriptedModel((messages) => {
    const results = messages.filter(({ role }) => role === "tool").map(({ text }) => text);
    seen(results);
    const turn = turns.find((_, index) => turns.slice(0, index).flat().length === results.length);
    return { calls: turn ?? [], text: "Done." };
  });
  return { model, seen, shown: () => seen.mock.lastCall?.[0] };
}

type Settings = Partial<ToolLoopAgentSettings<never, ToolSet>> & { store?: StateStore };

/** A publisher on an agent, for the thread "t". */
export function setup(
  tools: ToolSet,
  turns: readonly (readonly ModelCall[])[],
  settings: Settings = {},
) {
  const { store = new MemoryStore(), ...rest } = settings;
  const { model, ...record } = modelOf(turns);
  const agent = new ToolLoopAgent({ model, tools, maxRetries: 0, onError() {}, ...rest });
  const adapter = new AiSdkAdapter(agent, { store });
  const publisher = new WaitPublisher(adapter, { announce: [], logger: silentLogger });
  return {
    ...record,
    store,
    adapter,
    publisher,
    start: async (input: unknown = "Go") =>
      (await publisher.handle({ thread_id: "t", input })).open as [Envelope, Envelope],
    answer: (question: Envelope, answer: Json, onChunk?: (chunk: unknown) => void) =>
      publisher.handle({ ...question.reply_with, answer }, { onChunk }),
  };
}
