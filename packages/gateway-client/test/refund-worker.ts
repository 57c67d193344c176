// A worker process with a LangGraph agent. Each run of its gated body adds a line to EFFECTS.
import { appendFileSync } from "node:fs";
import { currentWait, silentLogger, WaitPublisher, Worker } from "@agent-wait/core";
import { LangGraphAdapter, wait } from "@agent-wait/framework-langgraph";
import { Annotation, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import { GatewayClient } from "../src/index.ts";

const { GATEWAY_URL, TOKEN, CHECKPOINTS, EFFECTS } = process.env;

const refund = wait(
  { channels: ["finance"], editable: ["amount"], onRefuse: () => ({}) },
  function refund({ amount }: { amount: number }) {
    const { threadId, by } = currentWait();
    appendFileSync(EFFECTS!, `${JSON.stringify({ threadId, amount, by })}\n`);
    return {};
  },
);

const graph = new StateGraph(Annotation.Root({ amount: Annotation<number> }))
  .addNode("refund", refund)
  .addEdge(START, "refund")
  .compile({ checkpointer: PostgresSaver.fromConnString(CHECKPOINTS!) });

const gateway = new GatewayClient({ url: GATEWAY_URL!, token: TOKEN! });
const agent = new WaitPublisher(new LangGraphAdapter(graph), {
  name: "refunds",
  announce: [gateway.announcer],
  logger: silentLogger,
});
new Worker(gateway.source, [agent], { logger: silentLogger }).start();
console.log("ready");
