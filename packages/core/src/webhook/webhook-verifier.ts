import { AgentWaitError } from "../errors.ts";
import { systemClock, type Clock } from "../support/clock.ts";
import { assertSecret, sameText, standardSignature, type RawBody } from "./signatures.ts";

export interface WebhookVerifierOptions {
  /** How far a request's timestamp may be from now, either way. 300 by default. */
  readonly toleranceSeconds?: number;
  readonly clock?: Clock;
}

/** A fetch `Headers`, or the `headers` of a Node request. */
export type WebhookHeaders = Headers | Readonly<Record<string, string | string[] | undefined>>;

/**
 * Verifies Standard Webhooks signatures, and refuses a request that is old or that this verifier
 * has accepted before. A republished question is a new request, and passes.
 */
export class WebhookVerifier {
  readonly #secrets: readonly string[];
  readonly #toleranceMs: number;
  readonly #clock: Clock;
  /** When each accepted signature can be forgotten, oldest first. */
  readonly #accepted = new Map<string, number>();

  /** Pass several secrets while you rotate them. */
  constructor(secret: string | readonly string[], options: WebhookVerifierOptions = {}) {
    this.#secrets = [secret].flat();
    for (const each of this.#secrets) assertSecret(each);
    this.#toleranceMs = (options.toleranceSeconds ?? 300) * 1000;
    this.#clock = options.clock ?? systemClock;
  }

  /** @throws `invalid_signature`, saying which check failed. */
  verify(body: RawBody, headers: WebhookHeaders): void {
    const [id, seconds, signatures] = ["id", "timestamp", "signature"].map((name) =>
      headerOf(headers, `webhook-${name}`),
    );
    if (!id || !seconds || !signatures) {
      throw refusal("lacks a webhook-id, webhook-timestamp or webhook-signature header");
    }
    const given = signatures.split(" ");
    const signature = this.#secrets
      .map((secret) => standardSignature(secret, id, seconds, body))
      .find((expected) => given.some((each) => sameText(each, expected)));
    if (!signature)
      throw refusal("has the wrong signature. Check the secret, and pass the raw body");

    const now = this.#clock.now();
    if (!(Math.abs(now - Number(seconds) * 1000) <= this.#toleranceMs)) {
      throw refusal("is too old or too new. Check both clocks");
    }
    for (const [known, until] of this.#accepted) {
      if (until >= now) break;
      this.#accepted.delete(known);
    }
    if (this.#accepted.has(signature)) throw refusal("is a replay of one already accepted");
    this.#accepted.set(signature, now + 2 * this.#toleranceMs);
  }
}

function headerOf(headers: WebhookHeaders, name: string): string | undefined {
  const value =
    headers instanceof Headers
      ? headers.get(name)
      : Object.entries(headers).find(([key]) => key.toLowerCase() === name)?.[1];
  return typeof value === "string" ? value : undefined;
}

function refusal(reason: string): AgentWaitError {
  return new AgentWaitError("invalid_signature", `The webhook request ${reason}.`);
}
