import {
  silentLogger,
  WaitPublisher,
  type Envelope,
  type Json,
  type JsonObject,
  type RunOptions,
} from "@agent-wait/core";
import { MemoryStore } from "@agent-wait/core/history";
import { Agent, tool, type AgentOptions, type AgentOutputItem, type Tool } from "@openai/agents";
import { assistantMessage, functionCall } from "@openai/agents/testing";
import { vi } from "vitest";
import { z } from "zod";
import {
  OpenAIAgentsAdapter,
  type OpenAIAgentsConfig,
  type OpenAIAgentsOptions,
} from "../src/index.ts";
import { scriptedModel } from "./scripted-model.ts";

export const APPROVE = { action: "approve" };
export const REJECT = { action: "reject", reason: "Too much" };

export function call(callId: string, args: JsonObject | string = { amount: 500 }, name = "refund") {
  return functionCall(name, args, { callId });
}

export function refundTool(
  options: { name?: string; needsApproval?: boolean; errorFunction?: null } = {},
) {
  const body = vi.fn((_args: { amount: number }, _context?: unknown) => "refunded");
  const refund = tool({
    name: "refund",
    description: "Refunds an order.",
    parameters: z.object({ amount: z.number() }),
    execute: (args, run) => body(args, run?.context),
    ...options,
  });
  return { refund, body, paid: () => body.mock.calls.map(([{ amount }]) => amount) };
}

/** An agent whose model makes each turn's calls. `seen` records the tool results that it is shown. */
export function agentOf(
  tools: Tool[],
  turns: AgentOutputItem[][],
  options: Partial<AgentOptions> = {},
) {
  const seen = vi.fn<(results: string[]) => void>();
  const model = scriptedModel((messages) => {
    const results = messages.filter(({ role }) => role === "tool").map(({ text }) => text);
    seen(results);
    const turn = turns.find((_, index) => turns.slice(0, index).flat().length === results.length);
    return turn?.length ? turn : [assistantMessage(`Done: ${results.join(", ")}`)];
  });
  const agent = new Agent({ name: "Shop", model, tools, ...options });
  return { agent, seen, shown: () => seen.mock.lastCall?.[0] };
}

type Options = RunOptions<OpenAIAgentsConfig<Agent>>;

/** A publisher on an agent, for the thread "t". */
export function serve(
  agent: Agent,
  { store = new MemoryStore(), runner }: Partial<OpenAIAgentsOptions> = {},
) {
  const adapter = new OpenAIAgentsAdapter(agent, { store, runner });
  const publisher = new WaitPublisher(adapter, { announce: [], logger: silentLogger });
  return {
    store,
    adapter,
    publisher,
    start: async (input: unknown = "Go", options?: Options) =>
      (await publisher.handle({ thread_id: "t", input }, options)).open as [Envelope, Envelope],
    answer: (question: Envelope, answer: Json, options?: Options) =>
      publisher.handle({ ...question.reply_with, answer }, options),
  };
}

export function setup(
  tools: Tool[],
  turns: AgentOutputItem[][],
  options: Partial<OpenAIAgentsOptions> = {},
) {
  const scripted = agentOf(tools, turns);
  return { ...scripted, ...serve(scripted.agent, options) };
}

export function overloaded(): never {
  throw new Error("The model is overloaded");
}
