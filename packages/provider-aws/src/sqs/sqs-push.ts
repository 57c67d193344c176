import { randomUUID } from "node:crypto";
import { isReply, parseMessage, type Message } from "@agent-wait/core";
import { digest } from "@agent-wait/core/kit";
import { SendMessageCommand, SQSClient } from "@aws-sdk/client-sqs";
import { fifoFields, messageBody } from "../support/messaging.ts";
import { once } from "../support/requests.ts";
import { parseOptions, queueUrlField } from "../support/options.ts";

export interface SqsPushOptions {
  /** One configured from the environment by default. */
  readonly client?: SQSClient;
}

export interface PushContext {
  /** The same on every attempt to send one message. A fresh one by default. */
  readonly id?: string;
  readonly signal?: AbortSignal;
}

/**
 * Puts starts and replies on an agent's queue, each in its thread's message group. A gateway takes
 * it as a push target, and so does `sweepOverdue`.
 */
export class SqsPush {
  readonly name: string = "SqsPush";
  readonly #queueUrl: string;
  readonly #client: SQSClient;

  constructor(queueUrl: string, options: SqsPushOptions = {}) {
    parseOptions("SqsPush", { queueUrl: queueUrlField }, { ...options, queueUrl });
    this.#queueUrl = queueUrl;
    this.#client = options.client ?? new SQSClient();
  }

  /**
   * Makes one attempt.
   *
   * @throws `invalid_message` if it is neither a start nor a reply, and whatever SQS refuses.
   */
  async push(message: Message, { id = randomUUID(), signal }: PushContext = {}): Promise<void> {
    const parsed = parseMessage(message);
    // SQS gives every attempt a message id of its own, so a start must carry one that stays put.
    const body = isReply(parsed) ? parsed : { ...parsed, message_id: parsed.message_id ?? id };
    const command = new SendMessageCommand({
      QueueUrl: this.#queueUrl,
      MessageBody: messageBody(body),
      // A queue deduplicates across groups, and a caller's ids may be unique only within a thread.
      ...fifoFields(this.#queueUrl, parsed.thread_id, digest(parsed.thread_id, id)),
    });
    await this.#client.send(once(command), { abortSignal: signal });
  }
}
