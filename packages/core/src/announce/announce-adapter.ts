import type { Envelope, Transition } from "../wire/envelope.ts";

/** An envelope that one announcer failed to deliver. */
export interface Undelivered {
  /** The announcer's `name`. */
  readonly announcer: string;
  readonly envelope: Envelope;
  readonly error: Error;
}

/**
 * Tells the outside about a question. Any object of this shape is accepted, and its throws and
 * hangs are contained; `BaseAnnounce` is the short way to write one.
 */
export interface AnnounceAdapter {
  readonly name: string;
  /** A worker keeps its message for redelivery while a required announcer fails. */
  readonly required?: boolean;
  /** How long one announcement may take. 5 seconds by default. */
  readonly timeoutMs?: number;
  supports(transition: Transition): boolean;
  /** Makes one attempt. Reports failure by throwing, or by resolving to what it did not deliver. */
  announce(envelope: Envelope, transition: Transition): Promise<readonly Undelivered[] | void>;
}
