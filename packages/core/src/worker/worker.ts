import { setImmediate } from "node:timers/promises";
import { AgentWaitError } from "../errors.ts";
import { sleep, systemClock, type Clock } from "../support/clock.ts";
import { defaultLogger, errorFields, type Logger } from "../support/logger.ts";
import { isPlainObject, readJson } from "../wire/json.ts";
import { keepLease } from "./keep-lease.ts";
import type { Delivery, MessageSource } from "./message-source.ts";
import {
  processDelivery,
  type Agent,
  type DeliveryHooks,
  type Settlement,
} from "./process-delivery.ts";

export interface WorkerOptions extends DeliveryHooks {
  /** The most messages held at once. 8 by default. */
  readonly concurrency?: number;
  readonly clock?: Clock;
}

export interface StopOptions {
  /** How long runs may take to end before they are aborted and left for redelivery. No limit by default. */
  readonly timeoutMs?: number;
}

const FIRST_BACKOFF_MS = 100;
const LONGEST_BACKOFF_MS = 5000;

/** Drains a message source into one or more agents, one message a thread at a time. */
export class Worker<Claimed extends Delivery = Delivery> {
  readonly #source: MessageSource<Claimed>;
  readonly #agents: readonly Agent[];
  readonly #options: WorkerOptions;
  readonly #concurrency: number;
  readonly #clock: Clock;
  readonly #logger: Logger;
  /** Each held message's work, and the way to abort it. */
  readonly #held = new Map<Promise<unknown>, AbortController>();
  /** Each busy thread's last message. It resolves to the id of the one that must come again first. */
  readonly #lanes = new Map<string, Promise<string | undefined>>();
  #slotFreed: (() => void) | undefined;
  #running: { readonly stopping: AbortController; readonly loop: Promise<void> } | undefined;

  constructor(
    source: MessageSource<Claimed>,
    agents: readonly Agent[],
    options: WorkerOptions = {},
  ) {
    this.#concurrency = options.concurrency ?? 8;
    if (!Number.isInteger(this.#concurrency) || this.#concurrency < 1) {
      throw new AgentWaitError(
        "invalid_options",
        "`concurrency` must be a whole number, 1 or more.",
      );
    }
    assertAgents(agents, source);
    this.#source = source;
    this.#agents = [...agents];
    this.#options = options;
    this.#clock = options.clock ?? systemClock;
    this.#logger = options.logger ?? defaultLogger;
  }

  /** Begins to claim messages. It does nothing if the worker is running. */
  start(): void {
    if (this.#running) return;
    const stopping = new AbortController();
    this.#running = { stopping, loop: this.#claimUntil(stopping.signal) };
  }

  /** Claims no more, and resolves once every held message is settled. */
  async stop({ timeoutMs }: StopOptions = {}): Promise<void> {
    const running = this.#running;
    if (!running) return;
    running.stopping.abort();
    this.#slotFreed?.();
    await running.loop;
    const abortRuns = (): void => this.#held.forEach((run) => run.abort());
    const cancel = timeoutMs === undefined ? undefined : this.#clock.schedule(timeoutMs, abortRuns);
    await Promise.all(this.#held.keys());
    cancel?.();
    if (this.#running === running) this.#running = undefined;
  }

  async #claimUntil(signal: AbortSignal): Promise<void> {
    const agents = this.#agents.map(({ name }) => name);
    let backoffMs = FIRST_BACKOFF_MS;
    while (!signal.aborted) {
      const max = this.#concurrency - this.#held.size;
      if (max <= 0) {
        await new Promise<void>((resolve) => (this.#slotFreed = resolve));
        continue;
      }
      try {
        let takenAt = this.#clock.now();
        let claimed = await this.#source.claim({ max, agents, signal });
        // A claim that waited looks the same as one whose response lay unread while this process
        // was stalled, and whose leases are over. Only the source can tell them apart.
        if (this.#clock.now() - takenAt > this.#source.leaseMs / 3) {
          takenAt = this.#clock.now();
          claimed = await this.#stillHeld(claimed);
        }
        for (const delivery of claimed) this.#hold(delivery, takenAt);
        backoffMs = FIRST_BACKOFF_MS;
        // A source that is closing may give nothing at once, and needs the event loop to finish.
        if (claimed.length === 0) await setImmediate();
      } catch (error) {
        if (signal.aborted) return;
        this.#logger.error(
          { source: this.#source.name, ...errorFields(error) },
          "could not claim messages",
        );
        await sleep(this.#clock, backoffMs, signal);
        backoffMs = Math.min(2 * backoffMs, LONGEST_BACKOFF_MS);
      }
    }
  }

  /** Renews each lease. A message whose renewal fails is delivered again when its lease ends. */
  async #stillHeld(claimed: readonly Claimed[]): Promise<Claimed[]> {
    const held = await Promise.all(
      claimed.map((delivery) => this.#source.extend(delivery).catch(() => false)),
    );
    return claimed.filter((_, index) => held[index]);
  }

  #hold(delivery: Claimed, takenAt: number): void {
    const lane = laneOf(delivery);
    const run = new AbortController();
    const work = this.#work(delivery, takenAt, this.#lanes.get(lane), run).finally(() => {
      this.#held.delete(work);
      if (this.#lanes.get(lane) === work) this.#lanes.delete(lane);
      this.#slotFreed?.();
    });
    this.#lanes.set(lane, work);
    this.#held.set(work, run);
  }

  async #work(
    delivery: Claimed,
    takenAt: number,
    ahead: Promise<string | undefined> | undefined,
    run: AbortController,
  ): Promise<string | undefined> {
    const source = this.#source;
    // The lease runs while the message waits its turn, too.
    const lease = keepLease({
      leaseMs: source.leaseMs,
      extend: () => source.extend(delivery),
      takenAt,
      clock: this.#clock,
    });
    lease.signal.addEventListener("abort", () => run.abort(lease.signal.reason));

    const blocker = await ahead;
    const blocked = blocker !== undefined && blocker !== delivery.id;
    const settlement: Settlement = blocked
      ? { failure: { reason: "blocked", retry: true, detail: `Behind message ${blocker}.` } }
      : await processDelivery(delivery, this.#agents, {
          ...this.#options,
          enforcesPolicy: source.enforcesPolicy,
          signal: run.signal,
        });
    lease.stop();

    // A message whose lease was lost is another worker's to settle.
    if (!lease.signal.aborted) await this.#settle(delivery, settlement);
    if (blocked) return blocker;
    return settlement.failure?.retry ? delivery.id : undefined;
  }

  async #settle(delivery: Claimed, { completion, failure }: Settlement): Promise<void> {
    try {
      await (completion
        ? this.#source.complete(delivery, completion)
        : this.#source.fail(delivery, failure));
    } catch (error) {
      const fields = { source: this.#source.name, message_id: delivery.id, ...errorFields(error) };
      this.#logger.error(fields, "could not settle the message, so it will be delivered again");
    }
  }
}

/** Throws `invalid_options` unless these agents can safely share a source that is ordered as given. */
export function assertAgents(
  agents: readonly Agent[],
  source: Pick<MessageSource, "name" | "ordersThreads">,
): void {
  if (agents.length === 0 || new Set(agents.map(({ name }) => name)).size < agents.length) {
    throw new AgentWaitError(
      "invalid_options",
      "Give one or more agents, each with a `name` of its own.",
    );
  }
  if (!source.ordersThreads && !agents.every(({ hasLock }) => hasLock)) {
    throw new AgentWaitError(
      "invalid_options",
      `${source.name} may give one thread's messages to two workers at once, which could run a body twice. ` +
        "Use a source that orders each thread, or give every agent a `lock`.",
    );
  }
}

function laneOf({ id, body }: Delivery): string {
  try {
    const message = readJson(body, "invalid_message", "The message");
    if (isPlainObject(message) && typeof message.thread_id === "string")
      return `thread ${message.thread_id}`;
  } catch {
    // It is reported as malformed when its turn comes.
  }
  return `message ${id}`;
}
