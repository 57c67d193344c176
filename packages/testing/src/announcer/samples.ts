import { randomUUID } from "node:crypto";
import { WaitPublisher, type Envelope, type Json, type Policy } from "@agent-wait/core";
import { assert } from "vitest";
import { InMemoryAnnounce } from "../stubs/announcers.ts";
import { StubAdapter } from "../stubs/stub-adapter.ts";

/** Every envelope that a publisher makes in the life of one question. */
export interface Sample {
  readonly created: Envelope;
  readonly republished: Envelope;
  readonly resumed: Envelope;
  /** The `resumed` that a repeated reply causes. */
  readonly idsOnly: Envelope;
}

export interface SampleOptions {
  readonly threadId?: string;
  readonly questionId?: string;
  readonly value?: Json;
  readonly policy?: Policy;
}

const FULL_POLICY: Policy = {
  timeout: "P3D",
  answerTtl: "PT1H",
  default: { action: "reject" },
  channels: ["finance"],
  tags: { team: "finance" },
  correlation: { provider: "bank", id: "job-7" },
};

export async function sample({
  threadId = randomUUID(),
  questionId = randomUUID(),
  value = { function: "refund", args: { order: "A", amount: 500.25, rush: false, note: null } },
  policy = FULL_POLICY,
}: SampleOptions = {}): Promise<Sample> {
  const heard = new InMemoryAnnounce();
  const adapter = new StubAdapter().willPark({ id: questionId, value, policy });
  const publisher = new WaitPublisher(adapter, { name: "refunds", announce: [heard] });
  const reply = { thread_id: threadId, question_id: questionId, answer: { action: "approve" } };
  await publisher.invoke("Refund order A", threadId);
  await publisher.republish(threadId);
  await publisher.resume(reply);
  await publisher.resume(reply);
  const [created, republished, resumed, idsOnly] = heard.events.map(({ envelope }) => envelope);
  assert(created && republished && resumed && idsOnly);
  return { created, republished, resumed, idsOnly };
}
