import type { WaitPolicy } from "@agent-wait/core";
import { z } from "zod";
import { AMOUNT, ITEMS, TIMEOUT_SECONDS, type Payment } from "../plan.ts";
import type { Witness } from "../processes/witness.ts";

// What the agents of both frameworks have in common.

export type Item = Payment["item"];

export const paymentSchema: z.ZodType<Payment, Payment> = z.object({
  run: z.string(),
  item: z.enum(ITEMS),
  amount: z.number(),
});

export function paymentFor(run: string, item: Item): Payment {
  return { run, item, amount: AMOUNT };
}

export function policyFor(item: Item): WaitPolicy<Payment, never> & { onRefuse?: undefined } {
  const own = {
    plain: {},
    timed: { timeout: TIMEOUT_SECONDS, default: { action: "approve" } },
    quorum: { quorum: 2 },
  };
  return { name: item, channels: ["finance"], editable: ["amount"], ...own[item] };
}

/** The scripted model: two calls in its first turn, one in its second, and then it is done. */
export function nextCalls(witness: Witness, run: string, results: number): Payment[] {
  if (results === 0) witness.note("run-began", run);
  if (results >= ITEMS.length) witness.note("run-ended", run);
  const items = results === 0 ? ITEMS.slice(0, 2) : ITEMS.slice(results);
  return items.map((item) => paymentFor(run, item));
}
