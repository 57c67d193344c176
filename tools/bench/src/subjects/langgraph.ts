import { LangGraphAdapter, wait } from "@agent-wait/framework-langgraph";
import {
  Annotation,
  Command,
  interrupt,
  MemorySaver,
  START,
  StateGraph,
} from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { APPROVE, POLICY, REFUND } from "../workload.ts";
import { pausesOf, pay, type Pauses } from "./pauses.ts";

const State = Annotation.Root({
  order: Annotation<string>,
  amount: Annotation<number>,
  reason: Annotation<string>,
  paid: Annotation<number>,
});
type Refund = typeof State.State;

/** With no `store`, checkpoints are kept in memory. */
export async function open({ store }: { readonly store: string | undefined }): Promise<Pauses> {
  const checkpointer = store ? PostgresSaver.fromConnString(store) : new MemorySaver();
  if (checkpointer instanceof PostgresSaver) await checkpointer.setup();
  const graphOf = (node: (state: Refund) => Partial<Refund> | Promise<Partial<Refund>>) =>
    new StateGraph(State)
      .addNode("refund", node)
      .addEdge(START, "refund")
      .compile({ checkpointer });

  const gated = graphOf(wait({ ...POLICY, onRefuse: () => ({ paid: 0 }) }, pay));
  const byHand = graphOf((state) => {
    const { action } = interrupt<object, { action: string }>({ function: "refund", args: state });
    return action === "approve" ? pay(state) : { paid: 0 };
  });

  return pausesOf(new LangGraphAdapter(gated), async (thread_id) => {
    const config = { configurable: { thread_id }, durability: "sync" } as const;
    await byHand.invoke(REFUND, config);
    return () => byHand.invoke(new Command({ resume: APPROVE }), config);
  });
}
