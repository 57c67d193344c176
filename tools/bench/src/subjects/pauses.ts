import { equal } from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { WaitPublisher, type FrameworkAdapter } from "@agent-wait/core";
import { InMemoryAnnounce } from "@agent-wait/testing/stubs";
import { timed } from "../support/timing.ts";
import { APPROVE } from "../workload.ts";

/** Each parks a new run and resumes it with an approval, and resolves to how long both took. */
export interface Pauses {
  gated(): Promise<number>;
  byHand(): Promise<number>;
}

/** A way to pause: `park` resolves to a function that resumes. */
type Park = (thread_id: string) => Promise<() => Promise<unknown>>;

let payments = 0;

/** The body that waits for approval. */
export function pay({ amount }: { readonly amount: number }): { paid: number } {
  payments++;
  return { paid: amount };
}

export function pausesOf(adapter: FrameworkAdapter, input: unknown, byHand: Park): Pauses {
  const heard = new InMemoryAnnounce();
  const publisher = new WaitPublisher(adapter, { announce: [heard] });

  const gated: Park = async (thread_id) => {
    const { open } = await publisher.handle({ thread_id, input });
    return async () => {
      await publisher.handle({ ...open[0]?.reply_with, answer: APPROVE });
      equal(heard.events.splice(0).length, 2, "It was not announced as asked and as resumed.");
    };
  };
  return { gated: () => parkAndResume(gated), byHand: () => parkAndResume(byHand) };
}

function parkAndResume(park: Park): Promise<number> {
  payments = 0;
  return timed(async () => {
    const resume = await park(randomUUID());
    equal(payments, 0, "The body ran before its approval.");
    await resume();
    equal(payments, 1, "The approved body did not run once.");
  });
}
