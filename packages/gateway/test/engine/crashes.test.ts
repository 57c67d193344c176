import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { ANA, APPROVE, newSqlite, onPostgres, open, setUp, type NewStore } from "./harness.ts";

/** Starts a gateway process, kills it in the middle of its work, and gives what it acknowledged. */
async function answersBeforeKill(store: string): Promise<string[]> {
  const script = join(import.meta.dirname, "answering-process.ts");
  const child = spawn(process.execPath, [script, store], { stdio: ["ignore", "pipe", "inherit"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const exit = once(child, "exit");
  const acknowledged: string[] = [];
  for await (const id of createInterface(child.stdout)) {
    if (acknowledged.push(id) === 50) child.kill("SIGKILL");
  }
  expect(await exit).toEqual([null, "SIGKILL"]);
  return acknowledged;
}

function survivesKill(newStore: NewStore) {
  it("keeps all that two processes acknowledged before kill -9, each with its reply", async () => {
    const store = await newStore();
    // They also race to create the schema.
    const acknowledged = (
      await Promise.all([answersBeforeKill(store), answersBeforeKill(store)])
    ).flat();

    const gateway = await open({ store });
    for (const question of await Promise.all(acknowledged.map((id) => gateway.getQuestion(id)))) {
      expect(question).toMatchObject({ status: "answered", delivery: { status: "queued" } });
    }
    await vi.waitFor(async () => {
      const days = await gateway.dailyStats({ days: 2 });
      const answered = days.reduce((sum, day) => sum + day.answered, 0);
      expect((await gateway.metrics()).queued_messages).toBe(answered);
    }, 30_000);
  });
}

describe("on SQLite", () => survivesKill(newSqlite));

onPostgres((newStore, server) => {
  survivesKill(newStore);

  it("keeps its answers and leases through a crash of the database, and carries on", async () => {
    const { gateway, ask, claim, claimOne, read } = await setUp(newStore, { background: true });
    const q = await ask();
    await gateway.answer({ ...q, answer: APPROVE }, ANA);
    const delivery = await claimOne();

    await server().restart();
    await vi.waitFor(() => gateway.ping(), 30_000);
    expect(await claim()).toEqual([]);
    await gateway.source.complete(delivery, { status: "ran" });
    expect((await read(q)).delivery?.status).toBe("confirmed");
  });

  it("takes its time from the database", async () => {
    const now = Date.now;
    const skew = vi.spyOn(Date, "now").mockImplementation(() => now() + 86_400_000);
    onTestFinished(() => skew.mockRestore());
    const gateway = await open({ store: await newStore() });
    expect(Math.abs(gateway.clock.now() - now())).toBeLessThan(3_600_000);
  });
});
