import {
  BaseAnnounce,
  type AnnounceOptions,
  type Envelope,
  type Transition,
} from "@agent-wait/core";
import type { RedisClientType } from "redis";

export interface RedisAnnounceOptions extends AnnounceOptions {
  /** Yours to connect and to close. */
  readonly client: Pick<RedisClientType, "sendCommand">;
}

/** Appends each envelope to a Redis stream, as the fields `dedupe_key` and `envelope`. */
export class RedisAnnounce extends BaseAnnounce {
  readonly #stream: string;
  readonly #client: RedisAnnounceOptions["client"];

  constructor(stream: string, options: RedisAnnounceOptions) {
    super(options);
    this.#stream = stream;
    this.#client = options.client;
  }

  protected async deliver(
    envelope: Envelope,
    _transition: Transition,
    signal: AbortSignal,
  ): Promise<void> {
    const fields = ["dedupe_key", envelope.dedupe_key, "envelope", JSON.stringify(envelope)];
    // The signal takes the command off the client's offline queue, so it is not sent long after.
    await this.#client.sendCommand(["XADD", this.#stream, "*", ...fields], { abortSignal: signal });
  }
}
