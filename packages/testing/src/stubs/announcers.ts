import {
  BaseAnnounce,
  silentLogger,
  type AnnounceOptions,
  type Envelope,
  type Transition,
} from "@agent-wait/core";

export interface AnnounceEvent {
  readonly transition: Transition;
  readonly envelope: Envelope;
}

/** Keeps what it is told. */
export class InMemoryAnnounce extends BaseAnnounce {
  /** Every announcement, oldest first. */
  readonly events: AnnounceEvent[] = [];

  /** The envelopes of one transition, oldest first. */
  envelopes(transition: Transition): Envelope[] {
    return this.events.filter((each) => each.transition === transition).map((e) => e.envelope);
  }

  protected deliver(envelope: Envelope, transition: Transition): Promise<void> | void {
    this.events.push({ transition, envelope });
  }
}

export interface FailingAnnounceOptions extends AnnounceOptions {
  /** What it throws. A plain `Error` by default. */
  readonly error?: Error;
  /** Never answers, so that it fails after `timeoutMs`. False by default. */
  readonly hang?: boolean;
  /** How many attempts fail before it recovers. All of them by default. */
  readonly times?: number;
}

/** Fails to deliver. Once it has recovered it keeps `events`. Its logger is silent by default. */
export class FailingAnnounce extends InMemoryAnnounce {
  /** How many deliveries were tried, whether or not they failed. */
  attempts = 0;
  readonly #options: FailingAnnounceOptions;

  constructor(options: FailingAnnounceOptions = {}) {
    super({ logger: silentLogger, ...options });
    this.#options = options;
  }

  protected override deliver(envelope: Envelope, transition: Transition): Promise<void> | void {
    const { error, hang = false, times = Infinity } = this.#options;
    if (++this.attempts > times) return super.deliver(envelope, transition);
    if (hang) return new Promise(() => {});
    throw error ?? new Error("The target is down");
  }
}
