import {
  AgentWaitError,
  BaseAnnounce,
  type AnnounceOptions,
  type Envelope,
  type Transition,
} from "@agent-wait/core";
import { EventBridgeClient, PutEventsCommand } from "@aws-sdk/client-eventbridge";
import { z } from "zod";
import { messageBody } from "../support/messaging.ts";
import { once } from "../support/requests.ts";
import { parseOptions } from "../support/options.ts";

export interface EventBridgeAnnounceOptions extends AnnounceOptions {
  /** The events' `source`. `"agent-wait"` by default. */
  readonly source?: string;
  /** One configured from the environment by default. */
  readonly client?: EventBridgeClient;
}

const shape = {
  busName: z
    .string()
    .regex(/^(arn:.+:event-bus\/)?[\w./-]{1,256}$/, "Expected an event bus's name or ARN"),
  source: z
    .string()
    .regex(/^(?!aws\.).{1,256}$/, 'Expected up to 256 characters that do not begin with "aws."')
    .default("agent-wait"),
};

/** Puts each envelope on an event bus, with its `type` as the `detail-type`. */
export class EventBridgeAnnounce extends BaseAnnounce {
  readonly #busName: string;
  readonly #source: string;
  readonly #client: EventBridgeClient;

  constructor(busName: string, options: EventBridgeAnnounceOptions = {}) {
    super(options);
    this.#source = parseOptions("EventBridgeAnnounce", shape, { ...options, busName }).source;
    this.#busName = busName;
    this.#client = options.client ?? new EventBridgeClient();
  }

  protected async deliver(
    envelope: Envelope,
    _transition: Transition,
    signal: AbortSignal,
  ): Promise<void> {
    const entry = {
      EventBusName: this.#busName,
      Source: this.#source,
      DetailType: envelope.type,
      // Escaped as for a queue, since a rule may forward it to one.
      Detail: messageBody(envelope),
    };
    const command = new PutEventsCommand({ Entries: [entry] });
    const response = await this.#client.send(once(command), { abortSignal: signal });
    // A refused entry comes back inside an HTTP 200.
    if (response.FailedEntryCount) {
      const [cause] = response.Entries ?? [];
      const message = `EventBridge refused the event (${cause?.ErrorCode}). The error's cause has its reason.`;
      throw new AgentWaitError("delivery_failed", message, { cause });
    }
  }
}
