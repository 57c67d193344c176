import { equal } from "node:assert/strict";
import { createGateway } from "@agent-wait/gateway";
import { timed } from "../support/timing.ts";
import { APPROVE, APPROVER, question } from "../workload.ts";

/** Someone who has every question of a store in their inbox. Each action resolves to its time. */
export interface Approver {
  answer(thread_id: string): Promise<number>;
  firstPage(): Promise<number>;
  /** `/metrics` makes the same query. */
  countOpen(): Promise<{ readonly open: number; readonly ms: number }>;
}

const PAGE_SIZE = 25;

export async function open({ store }: { readonly store: string }): Promise<Approver> {
  const actor = { by: APPROVER };
  const gateway = await createGateway({ store, http: { inbox: { authenticate: () => actor } } });
  return {
    answer(thread_id) {
      const reply = { ...question(thread_id).reply_with, answer: APPROVE };
      return timed(async () => equal((await gateway.answer(reply, actor)).status, "answered"));
    },
    firstPage: () =>
      timed(async () => {
        const page = await (await gateway.fetch(new Request("http://127.0.0.1/"))).text();
        equal(new Set(page.match(/\/questions\/[\da-f]{32}/g)).size, PAGE_SIZE);
      }),
    async countOpen() {
      const began = performance.now();
      const { open_questions } = await gateway.metrics();
      return { open: open_questions, ms: performance.now() - began };
    },
  };
}
