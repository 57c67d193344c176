import {
  BaseAnnounce,
  type AnnounceOptions,
  type Envelope,
  type Transition,
} from "@agent-wait/core";
import { SendMessageCommand, SQSClient } from "@aws-sdk/client-sqs";
import { fifoFields, messageBody, type FifoOptions } from "../support/messaging.ts";
import { once } from "../support/requests.ts";
import { functionField, parseOptions, queueUrlField } from "../support/options.ts";

export interface SqsAnnounceOptions extends AnnounceOptions, FifoOptions {
  /** One configured from the environment by default. */
  readonly client?: SQSClient;
}

/** Sends each envelope to a queue. A FIFO queue drops repeats that come within five minutes. */
export class SqsAnnounce extends BaseAnnounce {
  readonly #queueUrl: string;
  readonly #client: SQSClient;
  readonly #groupId: FifoOptions["groupId"];

  constructor(queueUrl: string, options: SqsAnnounceOptions = {}) {
    super(options);
    const shape = { queueUrl: queueUrlField, groupId: functionField.optional() };
    parseOptions("SqsAnnounce", shape, { ...options, queueUrl });
    this.#queueUrl = queueUrl;
    this.#client = options.client ?? new SQSClient();
    this.#groupId = options.groupId;
  }

  protected async deliver(
    envelope: Envelope,
    _transition: Transition,
    signal: AbortSignal,
  ): Promise<void> {
    const group = this.#groupId?.(envelope) ?? envelope.thread_id;
    const command = new SendMessageCommand({
      QueueUrl: this.#queueUrl,
      MessageBody: messageBody(envelope),
      ...fifoFields(this.#queueUrl, group, envelope.dedupe_key),
    });
    await this.#client.send(once(command), { abortSignal: signal });
  }
}
