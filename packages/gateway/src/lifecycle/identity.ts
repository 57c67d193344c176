import { digest } from "@agent-wait/core/kit";
import type { Question, QuestionRef } from "@agent-wait/core/gateway";

/** How the id of each question of a thread starts, so that the primary key also finds a thread. */
export function threadPrefix(threadId: string): string {
  return digest(threadId).slice(0, 16);
}

export function idOf(ref: QuestionRef): string {
  if (typeof ref === "string") return ref;
  return threadPrefix(ref.thread_id) + digest(ref.thread_id, ref.question_id).slice(0, 16);
}

export function isQuestionId(id: string): boolean {
  return /^[\da-f]{32}$/.test(id);
}

/** The id of the reply that the next version of `question` sends. A question can close twice. */
export function nextReplyId({ id, version }: Question): string {
  return `reply-${id}-${version + 1}`;
}

/** The question that a message answers, if it is a reply. */
export function questionOfReply(messageId: string): string | undefined {
  return /^reply-([\da-f]{32})-\d+$/.exec(messageId)?.[1];
}
