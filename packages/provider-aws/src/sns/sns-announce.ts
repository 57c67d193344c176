import {
  BaseAnnounce,
  type AnnounceOptions,
  type Envelope,
  type Transition,
} from "@agent-wait/core";
import { PublishCommand, SNSClient } from "@aws-sdk/client-sns";
import { z } from "zod";
import { fifoFields, messageBody, type FifoOptions } from "../support/messaging.ts";
import { once } from "../support/requests.ts";
import { functionField, parseOptions } from "../support/options.ts";
import { attributesOf } from "./attributes.ts";

export interface SnsAnnounceOptions extends AnnounceOptions, FifoOptions {
  /** One configured from the environment by default. */
  readonly client?: SNSClient;
}

const shape = {
  topicArn: z
    .string()
    .regex(
      /^arn:[^:]+:sns:[^:]+:[^:]+:[^:]+$/,
      "Expected a topic's ARN, such as arn:aws:sns:eu-west-1:123456789012:name",
    ),
  groupId: functionField.optional(),
};

/**
 * Publishes each envelope to a topic. `transition`, `thread_id` and the tags become message
 * attributes, for filter policies to route on.
 */
export class SnsAnnounce extends BaseAnnounce {
  readonly #topicArn: string;
  readonly #client: SNSClient;
  readonly #groupId: FifoOptions["groupId"];

  constructor(topicArn: string, options: SnsAnnounceOptions = {}) {
    super(options);
    parseOptions("SnsAnnounce", shape, { ...options, topicArn });
    this.#topicArn = topicArn;
    this.#client = options.client ?? new SNSClient();
    this.#groupId = options.groupId;
  }

  protected async deliver(
    envelope: Envelope,
    transition: Transition,
    signal: AbortSignal,
  ): Promise<void> {
    const { type, thread_id, question_id, dedupe_key } = envelope;
    const body = messageBody(envelope);
    const { attributes, omitted } = attributesOf(envelope, transition, body);
    if (omitted.length > 0) {
      const text = "not sent as message attributes, so no filter policy on attributes sees them";
      this.logger.warn({ thread_id, question_id, omitted }, text);
    }
    const command = new PublishCommand({
      TopicArn: this.#topicArn,
      Subject: type,
      Message: body,
      MessageAttributes: attributes,
      ...fifoFields(this.#topicArn, this.#groupId?.(envelope) ?? thread_id, dedupe_key),
    });
    await this.#client.send(once(command), { abortSignal: signal });
  }
}
