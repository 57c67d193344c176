import { expect, test, vi } from "vitest";
import { stub, stubAgent } from "../../test/stub-agent.ts";
import { assertLeaseHeld, keepLease } from "./keep-lease.ts";

const LEASE_MS = 1000;

/** A lease in a process whose timers do not run while it is stalled. */
function stallable() {
  let now = 0;
  const clock = { now: () => now, schedule: () => () => {} };
  const { signal } = keepLease({ leaseMs: LEASE_MS, extend: async () => true, clock });
  return { signal, stall: (ms: number) => void (now += ms) };
}

test("a lease that ran out during a stall is lost before any timer says so", () => {
  const { signal, stall } = stallable();
  const follower = AbortSignal.any([signal]);
  stall(LEASE_MS - 1);
  assertLeaseHeld(follower);
  stall(1);
  expect(follower.aborted).toBe(false);
  expect(() => assertLeaseHeld(follower)).toThrow(expect.objectContaining({ code: "lease_lost" }));
  expect(() => assertLeaseHeld(AbortSignal.abort())).not.toThrow();
});

test("a process that stalls past its lease on the way to a body does not start it", async () => {
  const { signal, stall } = stallable();
  const body = vi.fn();
  const pay = stub.wait({ when: () => (stall(LEASE_MS), false) }, { name: "pay", body });
  const handling = stubAgent(() => pay({})).agent.handle({ thread_id: "t", input: 1 }, { signal });
  await expect(handling).rejects.toMatchObject({ code: "lease_lost" });
  expect(body).not.toHaveBeenCalled();
});
