import { AgentWaitError, type Envelope, type Logger, type Reply } from "@agent-wait/core";
import { defaultLogger, errorFields } from "@agent-wait/core/kit";
import { timeLimit } from "../support/requests.ts";
import type { DynamoDbQuestions } from "./dynamodb-questions.ts";

/** Where the defaults go. `SqsPush` is one. */
export interface SweepTarget {
  /** `id` is the same in every sweep, so it serves for deduplication. */
  push(reply: Reply, context: { readonly id: string; readonly signal: AbortSignal }): Promise<void>;
}

export interface SweepOptions {
  /** The console by default. */
  readonly logger?: Logger;
}

export interface Swept {
  readonly sent: number;
  /** Overdue questions that have no `default`. They stay open. */
  readonly skipped: number;
}

const AT_ONCE = 25;

/**
 * Sends each overdue question's `default` as its reply. It changes no row: the agent closes the
 * question when it resumes. So sweeps may overlap or repeat, and an answer that is ahead in the
 * queue still wins.
 *
 * @throws `delivery_failed` if any could not be read or sent, once all have been tried.
 */
export async function sweepOverdue(
  questions: Pick<DynamoDbQuestions, "overdue">,
  target: SweepTarget,
  { logger = defaultLogger }: SweepOptions = {},
): Promise<Swept> {
  const failures: unknown[] = [];
  let sent = 0;
  let skipped = 0;

  async function send(envelope: Envelope): Promise<void> {
    const { thread_id, question_id, reply_with, default: answer } = envelope;
    try {
      const signal = timeLimit();
      await target.push({ ...reply_with, answer }, { id: `default:${question_id}`, signal });
      sent++;
    } catch (error) {
      failures.push(error);
      logger.error({ thread_id, question_id, ...errorFields(error) }, "could not send the default");
    }
  }

  let cursor: string | undefined;
  do {
    const signal = timeLimit();
    const page = await questions.overdue({ limit: AT_ONCE, cursor, signal });
    for (const { item, error } of page.unreadable) {
      failures.push(error);
      logger.error(
        { pk: item.pk?.S, sk: item.sk?.S, ...errorFields(error) },
        "could not read the row",
      );
    }
    const due = page.items.filter(({ envelope }) => envelope.default !== null);
    skipped += page.items.length - due.length;
    await Promise.all(due.map(({ envelope }) => send(envelope)));
    cursor = page.cursor;
  } while (cursor);

  if (failures.length === 0) return { sent, skipped };
  throw new AgentWaitError(
    "delivery_failed",
    `${failures.length} of ${failures.length + sent} defaults were not sent. The next sweep tries them again.`,
    { cause: failures[0], retryable: true },
  );
}
