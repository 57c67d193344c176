import { assertWebhook, postWebhook, type Message, type WebhookOptions } from "@agent-wait/core";
import { GatewayError } from "../errors.ts";
import type { PushTarget } from "./push-target.ts";

export interface WebhookPushOptions extends WebhookOptions {
  /** Required, because whoever can post to the agent's route can approve its calls. */
  readonly secret: string;
}

/** Posts each message as JSON, signed as `WebhookAnnounce` signs. Any 2xx means that it arrived. */
export class WebhookPush implements PushTarget {
  readonly name = "webhook";
  readonly #url: string | URL;
  readonly #options: WebhookPushOptions;

  constructor(url: string | URL, options: WebhookPushOptions) {
    if (!options?.secret) {
      throw new GatewayError(
        "invalid_options",
        "WebhookPush needs a `secret` to sign replies with.",
      );
    }
    assertWebhook(url, options);
    this.#url = url;
    this.#options = options;
  }

  push(
    message: Message,
    context: { readonly id: string; readonly signal: AbortSignal },
  ): Promise<void> {
    return postWebhook(this.#url, { ...this.#options, ...context, body: JSON.stringify(message) });
  }
}
