// One replica of a LangGraph agent. It handles each message that its parent sends, and a body
// that has begun does not end until the parent says so.
import { EventEmitter, once } from "node:events";
import { currentWait, WaitPublisher, type Message, type Outcome } from "@agent-wait/core";
import { LangGraphAdapter, wait } from "@agent-wait/framework-langgraph";
import { Annotation, START, StateGraph } from "@langchain/langgraph";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";
import { PostgresAnnounce, PostgresLock } from "../src/index.ts";

export type Order = { readonly message: Message; readonly locked: boolean } | "finish the body";

export type Report =
  | { readonly status: "ready" }
  | { readonly status: "in the body"; readonly idempotencyKey: string }
  | Pick<Outcome, "status" | "open">;

const report = (what: Report) => process.send!(what);
const parent = new EventEmitter();
const pool = new pg.Pool({ connectionString: process.argv[2] });

const refund = wait({ name: "refund", onRefuse: () => ({}) }, async () => {
  const { threadId, idempotencyKey } = currentWait();
  await pool.query("insert into refunds values ($1)", [threadId]);
  report({ status: "in the body", idempotencyKey });
  await once(parent, "finish the body");
  return {};
});

const graph = new StateGraph(Annotation.Root({ amount: Annotation<number> }))
  .addNode("refund", refund)
  .addEdge(START, "refund")
  .compile({ checkpointer: new PostgresSaver(pool) });

const announce = [new PostgresAnnounce(pool, { timeoutMs: 60_000 })];
const lock = new PostgresLock(pool, { leaseMs: 600_000 });

async function obey(order: Order): Promise<void> {
  if (order === "finish the body") return void parent.emit(order);
  const options = { announce, lock: order.locked ? lock : undefined };
  const agent = new WaitPublisher(new LangGraphAdapter(graph), options);
  const { status, open } = await agent.handle(order.message);
  report({ status, open });
}

process.on("message", (order: Order) => void obey(order));
process.on("disconnect", () => process.exit());
report({ status: "ready" });
