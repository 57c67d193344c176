import { BaseAnnounce, type AnnounceOptions } from "../announce/base-announce.ts";
import type { Envelope, Transition } from "../wire/envelope.ts";
import { assertWebhook, postWebhook, type WebhookOptions } from "./post-webhook.ts";

export interface WebhookAnnounceOptions extends AnnounceOptions, WebhookOptions {}

/** Posts each envelope to a URL. With a `secret`, requests are signed. */
export class WebhookAnnounce extends BaseAnnounce {
  readonly #url: string | URL;
  readonly #options: WebhookOptions;

  constructor(url: string | URL, options: WebhookAnnounceOptions = {}) {
    super(options);
    assertWebhook(url, options);
    this.#url = url;
    this.#options = options;
  }

  protected deliver(
    envelope: Envelope,
    _transition: Transition,
    signal: AbortSignal,
  ): Promise<void> {
    const headers = new Headers(this.#options.headers);
    headers.set("X-Agent-Wait-Event", envelope.type);
    headers.set("X-Agent-Wait-Dedupe-Key", headerText(envelope.dedupe_key));
    return postWebhook(this.#url, {
      ...this.#options,
      headers: Object.fromEntries(headers),
      body: JSON.stringify(envelope),
      id: JSON.stringify([envelope.thread_id, envelope.dedupe_key]),
      signal,
    });
  }
}

/** Percent-encodes what a header cannot carry, and `%` itself so that two keys never meet. */
function headerText(text: string): string {
  return text.toWellFormed().replace(/[^!-$&-~]/gu, encodeURIComponent);
}
