import { WaitPublisher } from "@agent-wait/core";
import { MemoryStore } from "@agent-wait/core/history";
import { Agent, run, tool, type RunContext } from "@openai/agents";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { OpenAIAgentsAdapter, publishInterrupts, wait } from "./index.ts";

interface Customer {
  id: string;
}

const refund = tool({
  description: "Refunds an order.",
  parameters: z.object({ order: z.string(), amount: z.number() }),
  execute: ({ order }, context?: RunContext<Customer>) => `${order} of ${context?.context.id}`,
});

const gated = wait(
  {
    when: (args) => expectTypeOf(args).toEqualTypeOf<{ order: string; amount: number }>(),
    editable: ["amount"],
    onRefuse: () => "Not refunded",
  },
  refund,
);
expectTypeOf(gated).toEqualTypeOf(refund);

const outputType = z.object({ paid: z.number() });
const agent = new Agent<Customer, typeof outputType>({ name: "Shop", tools: [gated], outputType });
const store = new MemoryStore();
const publisher = new WaitPublisher(new OpenAIAgentsAdapter(agent, { store }), { announce: [] });

type Config = NonNullable<NonNullable<Parameters<typeof publisher.handle>[1]>["config"]>;
expectTypeOf<Config["context"]>().toEqualTypeOf<Customer | RunContext<Customer> | undefined>();
expectTypeOf<Config>().not.toHaveProperty("session");

const { result } = await publisher.handle({}, { config: { context: { id: "c" }, maxTurns: 3 } });
expectTypeOf(result?.finalOutput).toEqualTypeOf<{ paid: number } | undefined>();

await publishInterrupts(await run(agent, "Go"), "t", { store, announce: [] });
await publishInterrupts(await run(agent, "Go", { stream: true }), "t", { store, announce: [] });
