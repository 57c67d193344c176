// Parks and resumes with nothing but installed packages.
import assert from "node:assert/strict";
import { WaitPublisher } from "@agent-wait/core";
import { LangGraphAdapter, wait } from "@agent-wait/framework-langgraph";
import { Annotation, MemorySaver, START, StateGraph } from "@langchain/langgraph";

let runs = 0;
const refund = wait({ name: "refund", onRefuse: () => ({ paid: 0 }) }, ({ amount }) => {
  runs++;
  return { paid: amount };
});
const graph = new StateGraph(Annotation.Root({ amount: Annotation, paid: Annotation }))
  .addNode("refund", refund)
  .addEdge(START, "refund")
  .compile({ checkpointer: new MemorySaver() });
const agent = new WaitPublisher(new LangGraphAdapter(graph), { announce: [] });

const { open } = await agent.handle({ thread_id: "t", input: { amount: 900 } });
assert.equal(runs, 0);
const reply = { ...open[0].reply_with, answer: { action: "approve" } };
assert.equal((await agent.handle(reply)).result.paid, 900);
assert.equal((await agent.handle(reply)).status, "stale");
assert.equal(runs, 1);
