import { randomUUID } from "node:crypto";
import { LIMITS } from "@agent-wait/core";
import { expect, vi } from "vitest";
import { casesFor, needed, register, type Contract, type NamesIn } from "../suite/contract.ts";
import { LockBench, type Hold } from "./bench.ts";
import type { LockHarness } from "./harness.ts";

const cases = casesFor<LockBench>();

const exclusion = cases({
  async "the work's value comes back, and the thread is free again"(bench) {
    const result = await bench.one.run(bench.thread, async ({ aborted }) => ({ aborted }));
    expect(result).toEqual({ acquired: true, value: { aborted: false } });
    await bench.expectFree(bench.two);
    await bench.expectFree(bench.one);
  },

  async "the work's error comes back, and the thread is free again"(bench) {
    const error = new Error("The run failed");
    await expect(bench.one.run(bench.thread, () => Promise.reject(error))).rejects.toBe(error);
    await bench.expectFree(bench.two);
  },

  async "another replica is shut out of a held thread"(bench) {
    await bench.expectShutOut(bench.two, await bench.hold(bench.one));
  },

  async "the holder's own replica is shut out too"(bench) {
    await bench.expectShutOut(bench.one, await bench.hold(bench.one));
  },

  async "other threads are free, even with long ids that differ in the last byte"(bench) {
    const stem = `${bench.thread} Zoë's "#1"; --`;
    const padding = "x".repeat(LIMITS.idBytes - Buffer.byteLength(stem) - 1);
    const [a, b] = [`${stem}${padding}a`, `${stem}${padding}b`];
    const held = await bench.hold(bench.one, a);
    await bench.expectFree(bench.one, b);
    await bench.expectFree(bench.two, b);
    await bench.expectShutOut(bench.two, held, a);
  },

  async "of racing replicas, one works at a time"(bench) {
    let count = 0;
    const increment = async (): Promise<void> => {
      const read = count;
      await bench.expectFree(bench.one, randomUUID());
      count = read + 1;
    };
    const racers = [bench.one, bench.two, bench.one, bench.two];
    const results = await Promise.all(racers.map((lock) => lock.run(bench.thread, increment)));
    expect(count).toBeGreaterThan(0);
    expect(count).toBe(results.filter(({ acquired }) => acquired).length);
  },
});

const leases = cases({
  async "a lease is kept for as long as the work takes"(bench) {
    const outlast = needed(bench.subject.outlastLease?.bind(bench.subject), "outlastLease");
    const held = await bench.hold(bench.one);
    await outlast();
    expect(held.signal.aborted).toBe(false);
    await bench.expectShutOut(bench.two, held);
  },

  async "the signal fires when the lease is lost"(bench) {
    const { signal } = await holdAndLose(bench);
    await vi.waitUntil(() => signal.aborted, { timeout: 60_000 });
  },

  async "a holder that lost its lease does not release the next holder's"(bench) {
    const lost = await holdAndLose(bench);
    const next = await bench.hold(bench.two);
    await lost.release();
    expect(next.signal.aborted).toBe(false);
    await bench.expectShutOut(bench.one, next);
  },
});

async function holdAndLose(bench: LockBench): Promise<Hold> {
  const revoke = needed(bench.subject.revoke?.bind(bench.subject), "revoke");
  const held = await bench.hold(bench.one);
  await revoke(bench.thread);
  return held;
}

const groups = { exclusion, leases };

/** The name of a case of `lockContract`, or of a group of them. */
export type LockCase = NamesIn<typeof groups>;

/** Declares the vitest suite that holds a `ThreadLock` to one holder at a time. */
export function lockContract(harness: LockHarness): void {
  register(lockSuite(harness));
}

export function lockSuite(harness: LockHarness): Contract<LockBench> {
  return {
    title: `lockContract: ${harness.name}`,
    groups,
    skip: harness.skip ?? {},
    bench: async (defer) => new LockBench(await harness.build(), defer),
  };
}
