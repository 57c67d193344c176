import { LangGraphAdapter, wait } from "@agent-wait/framework-langgraph";
import { tool, type StructuredToolInterface } from "@langchain/core/tools";
import {
  Annotation,
  Command,
  interrupt,
  MemorySaver,
  MessagesAnnotation,
  START,
  StateGraph,
  type BaseCheckpointSaver,
} from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { ToolNode } from "@langchain/langgraph/prebuilt";
import { z } from "zod";
import { APPROVE, POLICY, REFUND } from "../workload.ts";
import { pausesOf, pay, type Pauses } from "./pauses.ts";

const State = Annotation.Root({
  order: Annotation<string>,
  amount: Annotation<number>,
  reason: Annotation<string>,
  paid: Annotation<number>,
});
type Refund = typeof State.State;

interface Options {
  /** With none, checkpoints are kept in memory. */
  readonly store: string | undefined;
  readonly target: "node" | "tool";
}

export async function open({ store, target }: Options): Promise<Pauses> {
  const checkpointer = store ? PostgresSaver.fromConnString(store) : new MemorySaver();
  if (checkpointer instanceof PostgresSaver) await checkpointer.setup();
  const { gated, byHand, input } = target === "node" ? asNode(checkpointer) : asTool(checkpointer);

  return pausesOf(new LangGraphAdapter<unknown>(gated), input, async (thread_id) => {
    const config = { configurable: { thread_id }, durability: "sync" } as const;
    await byHand.invoke(input, config);
    return () => byHand.invoke(new Command({ resume: APPROVE }) as never, config);
  });
}

function payIfApproved(args: { readonly amount: number }): { paid: number } {
  const { action } = interrupt<object, { action: string }>({ function: "refund", args });
  return action === "approve" ? pay(args) : { paid: 0 };
}

function asNode(checkpointer: BaseCheckpointSaver) {
  const graphOf = (node: (state: Refund) => Partial<Refund> | Promise<Partial<Refund>>) =>
    new StateGraph(State)
      .addNode("refund", node)
      .addEdge(START, "refund")
      .compile({ checkpointer });
  const gated = graphOf(wait({ ...POLICY, onRefuse: () => ({ paid: 0 }) }, pay));
  return { gated, byHand: graphOf(payIfApproved), input: REFUND };
}

/** The graph is a `ToolNode` alone. A model's turns would add the same time to both sides. */
function asTool(checkpointer: BaseCheckpointSaver) {
  const schema = z.object({ order: z.string(), amount: z.number(), reason: z.string() });
  const fields = { name: "refund", description: "Refunds an order.", schema };
  const graphOf = (refund: StructuredToolInterface) =>
    new StateGraph(MessagesAnnotation)
      .addNode("tools", new ToolNode([refund]))
      .addEdge(START, "tools")
      .compile({ checkpointer });
  const tool_calls = [{ id: "call-1", name: "refund", args: REFUND }];
  return {
    gated: graphOf(wait(POLICY, tool(pay, fields))),
    byHand: graphOf(tool(payIfApproved, fields)),
    input: { messages: [{ role: "assistant", content: "", tool_calls }] },
  };
}
