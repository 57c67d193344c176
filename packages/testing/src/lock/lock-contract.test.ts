import { InProcessLock, type ThreadLock } from "@agent-wait/core";
import { describe, expect, it, vi } from "vitest";
import { attempt } from "../../test/attempt.ts";
import { FakeClock } from "../stubs/fake-clock.ts";
import type { LockHarness } from "./harness.ts";
import { lockContract, lockSuite, type LockCase } from "./lock-contract.ts";

const LEASE_MS = 1000;

type Flaw =
  | "lets everyone in"
  | "is reentrant"
  | "cuts ids short"
  | "keeps the lease after a throw"
  | "never renews"
  | "releases whoever holds"
  | "never signals";

/** A lock with leases in a shared table, which gives up on a held thread. */
function leased(flaw?: Flaw): LockHarness {
  const clock = new FakeClock();
  const table = new Map<string, { lock: ThreadLock; lost: AbortController; until: number }>();
  const replica = (): ThreadLock => ({
    async run(threadId, work) {
      const key = flaw === "cuts ids short" ? threadId.slice(0, 64) : threadId;
      const holder = table.get(key);
      const waived =
        flaw === "lets everyone in" || (flaw === "is reentrant" && holder?.lock === this);
      if (holder && holder.until > clock.now() && !waived) return { acquired: false };

      const until = flaw === "never renews" ? clock.now() + LEASE_MS : Infinity;
      const lease = { lock: this, lost: new AbortController(), until };
      table.set(key, lease);
      const release = () => {
        if (table.get(key) === lease || flaw === "releases whoever holds") table.delete(key);
      };
      const working = work(lease.lost.signal);
      if (flaw === "keeps the lease after a throw") await working;
      return { acquired: true, value: await working.finally(release) };
    },
  });
  return {
    name: "a lock with leases",
    build: () => ({
      locks: [replica(), replica()],
      outlastLease: () => clock.advance(2 * LEASE_MS),
      async revoke(threadId) {
        if (flaw !== "never signals") table.get(threadId)?.lost.abort();
        table.delete(threadId);
      },
    }),
  };
}

lockContract(leased());

lockContract({
  name: "InProcessLock",
  build() {
    const lock = new InProcessLock();
    return { locks: [lock, lock] };
  },
  skip: { leases: "it lives and dies with its holders, so it has no leases" },
});

describe("lockContract fails a lock that", () => {
  it.for<[Flaw, LockCase]>([
    ["lets everyone in", "another replica is shut out of a held thread"],
    ["lets everyone in", "of racing replicas, one works at a time"],
    ["is reentrant", "the holder's own replica is shut out too"],
    ["cuts ids short", "other threads are free, even with long ids that differ in the last byte"],
    ["keeps the lease after a throw", "the work's error comes back, and the thread is free again"],
    ["never renews", "a lease is kept for as long as the work takes"],
    ["releases whoever holds", "a holder that lost its lease does not release the next holder's"],
  ])("%s: %s", async ([flaw, name]) => {
    await expect(attempt(lockSuite(leased(flaw)), name)).rejects.toHaveProperty(
      "name",
      "AssertionError",
    );
  });

  it("never signals", async ({ onTestFinished }) => {
    const waitUntil = vi.waitUntil;
    // The case would otherwise wait a minute for the signal.
    const impatient = vi.spyOn(vi, "waitUntil").mockImplementation((check) => waitUntil(check, 1));
    onTestFinished(() => impatient.mockRestore());
    const suite = lockSuite(leased("never signals"));
    await expect(attempt(suite, "the signal fires when the lease is lost")).rejects.toThrow(
      "Timed out",
    );
  });
});
