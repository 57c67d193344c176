import { processDelivery, type Agent, type DeliveryHooks } from "@agent-wait/core";
import { assertAgents, defaultLogger, errorFields } from "@agent-wait/core/kit";
import { SQSClient } from "@aws-sdk/client-sqs";
import { z } from "zod";
import { isFifo } from "../support/messaging.ts";
import { parseOptions } from "../support/options.ts";
import {
  intakeShape,
  setAside,
  warnIfMisgrouped,
  type IntakeOptions,
  type QueueMessage,
} from "./intake.ts";

export interface SqsHandlerOptions extends IntakeOptions, DeliveryHooks {
  /** The most messages of a batch that run at once. 8 by default. */
  readonly concurrency?: number;
  /** How long before the function's own timeout runs are aborted and no more begin. 1000 by default. */
  readonly marginMs?: number;
}

/** The part of Lambda's SQS event that is read here. */
export interface SqsEvent {
  readonly Records: readonly {
    readonly messageId: string;
    readonly body: string;
    readonly eventSourceARN: string;
    readonly attributes: {
      readonly ApproximateReceiveCount?: string;
      readonly MessageGroupId?: string | undefined;
    };
  }[];
}

/** The messages that Lambda must not delete. */
export interface SqsBatchResponse {
  batchItemFailures: { itemIdentifier: string }[];
}

export type SqsHandler = (
  event: SqsEvent,
  context?: { getRemainingTimeInMillis(): number },
) => Promise<SqsBatchResponse>;

const shape = {
  ...intakeShape,
  concurrency: z.int().min(1).default(8),
  marginMs: z.int().min(0).default(1000),
};

/**
 * A Lambda handler for a queue of starts and replies. Its event source mapping must have
 * `ReportBatchItemFailures` on: without that, Lambda deletes the messages that were to be kept.
 *
 * The handler throws `invalid_options`, and runs nothing, if a batch comes from a standard queue
 * and an agent has no `lock`.
 */
export function createSqsHandler(
  agent: Agent | readonly Agent[],
  options: SqsHandlerOptions = {},
): SqsHandler {
  const agents = [agent].flat();
  const { concurrency, marginMs } = parseOptions("createSqsHandler", shape, options);
  // Which kind of queue it is shows only when a batch arrives.
  assertAgents(agents, { name: "The queue", ordersThreads: true });
  const { logger = defaultLogger, client = new SQSClient() } = options;

  /** Resolves to whether the message is done with. */
  async function settle(message: QueueMessage, signal: AbortSignal | undefined): Promise<boolean> {
    if (signal?.aborted) return false;
    const { failure } = await processDelivery(message, agents, { ...options, signal });
    if (!failure) return true;
    if (failure.retry) return false;
    try {
      await setAside(message, failure, { ...options, client });
      return true;
    } catch (error) {
      const fields = { message_id: message.id, ...errorFields(error) };
      logger.error(fields, "could not set the message aside, so it will be delivered again");
      return false;
    }
  }

  return async ({ Records: records }, context) => {
    const ordered = records.every(({ eventSourceARN }) => isFifo(eventSourceARN));
    assertAgents(agents, { name: "A standard queue", ordersThreads: ordered });
    const messages = records.map(toMessage);
    if (ordered) for (const message of messages) warnIfMisgrouped(message, logger);

    const signal = context && deadline(context.getRemainingTimeInMillis() - marginMs);
    const groups = Map.groupBy(messages, ({ id, group }) => (ordered ? group : id)).values();
    const kept = new Set(messages);
    // Every loop draws from the one iterator, so each group is taken once.
    const drain = async (): Promise<void> => {
      for (const group of groups) {
        for (const message of group) {
          // What follows a kept message is kept too, or it would overtake it.
          if (!(await settle(message, signal))) break;
          kept.delete(message);
        }
      }
    };
    await Promise.all(Array.from({ length: concurrency }, drain));
    return { batchItemFailures: [...kept].map(({ id }) => ({ itemIdentifier: id })) };
  };
}

function toMessage({ messageId, body, attributes }: SqsEvent["Records"][number]): QueueMessage {
  return {
    id: messageId,
    body,
    attempt: Number(attributes.ApproximateReceiveCount ?? 1),
    group: attributes.MessageGroupId,
  };
}

function deadline(ms: number): AbortSignal {
  return ms > 0 ? AbortSignal.timeout(ms) : AbortSignal.abort();
}
