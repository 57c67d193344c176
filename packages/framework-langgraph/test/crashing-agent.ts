import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { currentWait, silentLogger, WaitPublisher } from "@agent-wait/core";
import { Annotation, interrupt, START, StateGraph } from "@langchain/langgraph";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { LangGraphAdapter, wait } from "../src/index.ts";

export type CrashPoint =
  | "in the body"
  | "after the body"
  | "in the next node"
  | "after interrupt()";

const State = Annotation.Root({ outcome: Annotation<string> });

/** Pays in a subgraph, then asks a bare question. Each payment adds its key to a ledger file. */
export function crashingAgent(folder: string, crashAt?: string) {
  const reach = (point: CrashPoint) => point === crashAt && process.kill(process.pid, "SIGKILL");
  const pay = wait({ name: "pay", onRefuse: () => "refused" }, (_order: string) => {
    appendFileSync(join(folder, "ledger"), `${currentWait().idempotencyKey}\n`);
    reach("in the body");
    return "paid";
  });
  const payment = new StateGraph(State)
    .addNode("pay", async () => {
      const outcome = await pay("A");
      reach("after the body");
      return { outcome };
    })
    .addEdge(START, "pay")
    .compile();

  const checkpointer = SqliteSaver.fromConnString(join(folder, "threads.db"));
  const graph = new StateGraph(State)
    .addNode("payment", payment)
    .addNode("note", async ({ outcome }) => {
      reach("in the next node");
      const note = interrupt<string, string>("Any note?");
      // LangGraph does not wait for the answer to be stored. With SQLite it is, one turn later.
      await new Promise(setImmediate);
      reach("after interrupt()");
      return { outcome: `${outcome}, ${note}` };
    })
    .addEdge(START, "payment")
    .addEdge("payment", "note")
    .compile({ checkpointer });

  const adapter = new LangGraphAdapter(graph);
  const publisher = new WaitPublisher(adapter, { announce: [], logger: silentLogger });
  return { adapter, publisher, close: () => void checkpointer.db.close() };
}
