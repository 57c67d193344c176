import type { Reply, Resolution } from "@agent-wait/core";
import type { OutcomeDelivery, Question } from "@agent-wait/core/gateway";
import { nextReplyId } from "./identity.ts";

/** The changes that close a question with an outcome, and queue that outcome for its agent. */
export function closing(question: Question, now: string): Partial<Question> {
  return { closed_at: now, reminds_at: null, delivery: freshDelivery(question, now) };
}

export function freshDelivery(question: Question, now: string): OutcomeDelivery {
  return { status: "queued", message_id: nextReplyId(question), at: now, detail: null };
}

/** How a closed question ended here. `null` for a withdrawn one, which the gateway did not end. */
export function outcomeOf({ status, answer, cancelled, closed_by }: Question): Resolution | null {
  if (status === "open" || status === "withdrawn") return null;
  return { ...(cancelled ? { cancelled } : { answer }), ...(closed_by ? { by: closed_by } : {}) };
}

/** The message that carries a closed question's outcome to its agent. */
export function replyOf(question: Question): Reply {
  const { envelope, valid_until } = question;
  const { thread_id, question_id, reply_with } = envelope;
  // The ids come last, so that a `reply_with` cannot aim this outcome at another question.
  return {
    ...reply_with,
    cancelled: undefined,
    by: undefined,
    ...outcomeOf(question),
    valid_until: valid_until ?? undefined,
    agent: envelope.agent ?? undefined,
    thread_id,
    question_id,
  };
}
