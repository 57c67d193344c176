import { z } from "zod";
import { toError } from "../errors.ts";
import { childLogger, defaultLogger, type Logger } from "../support/logger.ts";
import { parseOrThrow } from "../support/schema.ts";
import type { Envelope, Transition } from "../wire/envelope.ts";
import type { AnnounceAdapter, Undelivered } from "./announce-adapter.ts";
import { DEFAULT_TIMEOUT_MS, report, within } from "./containment.ts";

export interface AnnounceOptions {
  /** Shown in logs and in `undelivered`. The class's name by default. */
  readonly name?: string;
  /** The transitions to announce. Both by default. */
  readonly only?: readonly Transition[];
  /** How long one delivery may take. 5000 by default. */
  readonly timeoutMs?: number;
  /** Whether a worker keeps its message for redelivery when this fails. False by default. */
  readonly required?: boolean;
  /** The console by default. */
  readonly logger?: Logger;
}

// Loose, because a subclass passes its own options along with these.
const optionsSchema = z.lazy(() =>
  z.looseObject({
    name: z.string().min(1).optional(),
    only: z
      .array(z.enum(["created", "resumed"]))
      .min(1)
      .default(["created", "resumed"]),
    timeoutMs: z
      .number()
      .positive()
      .max(2 ** 31 - 1)
      .default(DEFAULT_TIMEOUT_MS),
    required: z.boolean().default(false),
  }),
);

/** An announcer with one method left to write. Its throws and hangs are logged and reported. */
export abstract class BaseAnnounce implements AnnounceAdapter {
  readonly name: string;
  readonly required: boolean;
  readonly timeoutMs: number;
  /** Adds this announcer's name to every line. */
  protected readonly logger: Logger;
  readonly #rootLogger: Logger;
  readonly #only: readonly Transition[];

  constructor(options: AnnounceOptions = {}) {
    const summary = `The options of ${new.target.name} are not valid.`;
    const parsed = parseOrThrow(optionsSchema, options, "invalid_options", summary);
    this.name = parsed.name ?? new.target.name;
    this.required = parsed.required;
    this.timeoutMs = parsed.timeoutMs;
    this.#only = parsed.only;
    this.#rootLogger = options.logger ?? defaultLogger;
    this.logger = childLogger(this.#rootLogger, { announcer: this.name });
  }

  /** Makes one attempt, and throws if it fails. `signal` fires when the time is up. */
  protected abstract deliver(
    envelope: Envelope,
    transition: Transition,
    signal: AbortSignal,
  ): Promise<void> | void;

  supports(transition: Transition): boolean {
    return this.#only.includes(transition);
  }

  async announce(envelope: Envelope, transition: Transition): Promise<readonly Undelivered[]> {
    if (!this.supports(transition)) return [];
    try {
      await within(this.timeoutMs, async (signal) => this.deliver(envelope, transition, signal));
      return [];
    } catch (thrown) {
      const failure = { announcer: this.name, envelope, error: toError(thrown) };
      report(this.#rootLogger, failure);
      return [failure];
    }
  }
}
