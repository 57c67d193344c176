import { randomUUID } from "node:crypto";
import { parseEnvelope, type Envelope, type Resolution } from "@agent-wait/core";

/** `hours` after the time at which a `FakeClock` starts. */
export function inHours(hours: number): string {
  return new Date(Date.parse("2030-01-01T00:00:00Z") + hours * 3_600_000).toISOString();
}

export function to(users: string[], channels: string[] = []) {
  return { users, channels };
}

export const routing = { primary: to(["Ana@example.com", "ben@example.com"]), secondary: null };

/** A refund that Ana or Ben may answer. */
export function created(fields: Partial<Envelope> = {}): Envelope {
  const { thread_id = randomUUID(), question_id = "q" } = fields;
  return parseEnvelope({
    type: "wait.created",
    event_id: randomUUID(),
    thread_id,
    question_id,
    question: { function: "refund", args: { amount: 300 } },
    allowed_actions: ["approve", "reject"],
    reply_with: { thread_id, question_id },
    agent: "refunds",
    ...fields,
    features: fields.features ?? { routing },
  });
}

export function resumed(envelope: Envelope, applied: Resolution | null = null): Envelope {
  return { ...envelope, type: "wait.resumed", question: applied && envelope.question, applied };
}

export function idsOf({ thread_id, question_id }: Envelope) {
  return { thread_id, question_id };
}
