import { fork } from "node:child_process";
import { on, once } from "node:events";
import { join } from "node:path";
import type { Message, Outcome } from "@agent-wait/core";
import { PostgresSaver } from "@langchain/langgraph-checkpoint-postgres";
import pg from "pg";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { available, createDatabase } from "./database.ts";
import type { Order, Report } from "./replica.ts";

type Replica = Awaited<ReturnType<typeof startReplica>>;

async function startReplica(url: string) {
  const child = fork(join(import.meta.dirname, "replica.ts"), [url], { execArgv: [] });
  const exited = once(child, "exit");
  const reports = on(child, "message", { close: ["exit"] });
  async function next(): Promise<Report> {
    const { done, value } = await reports.next();
    if (done) throw new Error("The replica exited.");
    return value[0];
  }
  const ask = (order: Order) => (child.send(order), next());
  await next();
  return {
    /** Resolves when the message is done with, or when its body has begun. */
    handle: (message: Message, locked = true) => ask({ message, locked }),
    finishBody: () => ask("finish the body"),
    kill: () => (child.kill("SIGKILL"), exited),
  };
}

describe.runIf(available)("two processes on one LangGraph PostgreSQL checkpointer", () => {
  let pool: pg.Pool;
  let a: Replica;
  let b: Replica;

  beforeAll(async () => {
    const url = await createDatabase();
    pool = new pg.Pool({ connectionString: url }).on("error", () => {});
    await new PostgresSaver(pool).setup();
    await pool.query("create table refunds (thread_id text)");
    [a, b] = await Promise.all([startReplica(url), startReplica(url)]);
  });
  afterAll(() => Promise.all([a.kill(), b.kill(), pool.end()]));

  /** Parks a thread, and gives the reply that approves its refund. */
  async function park(thread_id: string): Promise<Message> {
    const { open } = (await a.handle({ thread_id, input: { amount: 400 } })) as Outcome;
    return { ...open[0]!.reply_with, answer: { action: "approve" } };
  }

  async function refunds({ thread_id }: Message): Promise<number | null> {
    return (await pool.query("select from refunds where thread_id = $1", [thread_id])).rowCount;
  }

  test("with the lock, a reply sent to both at once runs the body once", async () => {
    for (let round = 0; round < 10; round++) {
      const reply = await park(`race-${round}`);
      const statuses = (await Promise.all([a.handle(reply), b.handle(reply)])).map((r) => r.status);
      expect(new Set(statuses)).toEqual(new Set(["in the body", "busy"]));

      const [winner, loser] = statuses[0] === "busy" ? [b, a] : [a, b];
      expect(await winner.finishBody()).toMatchObject({ status: "ran" });
      expect(await loser.handle(reply)).toMatchObject({ status: "stale" });
      expect(await refunds(reply)).toBe(1);
    }
    const { rows } = await pool.query("select distinct status from agent_wait_announcements");
    expect(rows).toEqual([{ status: "closed" }]);
  });

  test("without it, a reply that comes while the other is in the body runs it twice", async () => {
    const reply = await park("unlocked");
    const first = await a.handle(reply, false);
    const second = await b.handle(reply, false);
    await Promise.all([a.finishBody(), b.finishBody()]);

    expect(first.status).toBe("in the body");
    expect(second).toEqual(first);
    expect(await refunds(reply)).toBe(2);
  });

  test("a holder killed in the body is replaced once its lease ends, with the same idempotency key", async () => {
    const reply = await park("killed");
    const first = await a.handle(reply);
    await a.kill();
    expect(await b.handle(reply)).toMatchObject({ status: "busy" });
    await pool.query("update agent_wait_locks set lease_until = now()");

    expect(first.status).toBe("in the body");
    expect(await b.handle(reply)).toEqual(first);
    expect(await b.finishBody()).toMatchObject({ status: "ran", open: [] });
  });
});
