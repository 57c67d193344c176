import { randomUUID } from "node:crypto";
import { systemClock, type Clock, type Logger } from "@agent-wait/core";
import { sleep, toError } from "@agent-wait/core/kit";
import pg from "pg";

const CHANNEL = "agent_wait";
const SYNC_EVERY_MS = 30_000;
const RECONNECT_MS = 1000;
const BROADCAST_GAP_MS = 10;

/**
 * The one long-lived connection of a replica: it carries hints between replicas and keeps time with
 * the database. Hints are sent here and not inside commits, because NOTIFY makes commits queue
 * behind one lock. While it is down, the heartbeat finds the same work a little later.
 */
export class ReplicaLink {
  readonly clock: Clock = { ...systemClock, now: () => Date.now() + this.#offsetMs };
  listener: (topic: string) => void = () => {};

  readonly #config: pg.ClientConfig;
  readonly #logger: Logger;
  readonly #sender = randomUUID();
  readonly #closing = new AbortController();
  readonly #unsent = new Set<string>();
  #client: pg.Client | undefined;
  #running: Promise<void> | undefined;
  #sending = false;
  #offsetMs = 0;

  constructor(config: pg.ClientConfig, logger: Logger) {
    this.#config = config;
    this.#logger = logger;
  }

  async open(): Promise<void> {
    this.#running = this.#maintain(await this.#connect());
  }

  broadcast(topic: string): void {
    this.#unsent.add(`${this.#sender} ${topic}`);
    if (!this.#sending) void this.#send();
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#running;
  }

  async #send(): Promise<void> {
    this.#sending = true;
    while (this.#unsent.size > 0) {
      const hints = [...this.#unsent];
      this.#unsent.clear();
      await this.#client
        ?.query(`select pg_notify('${CHANNEL}', hint) from unnest($1::text[]) hint`, [hints])
        .catch(() => this.#logger.debug({}, "a hint to other replicas was lost"));
      await sleep(systemClock, BROADCAST_GAP_MS);
    }
    this.#sending = false;
  }

  /** Resolves to a signal that fires when the connection breaks. */
  async #connect(): Promise<AbortSignal> {
    const client = new pg.Client(this.#config);
    const broken = new AbortController();
    client.on("error", (error) => broken.abort(error));
    client.on("notification", ({ payload = "" }) => {
      const [sender, topic] = payload.split(" ");
      if (topic && sender !== this.#sender) this.listener(topic);
    });
    try {
      await client.connect();
      await client.query(`listen ${CHANNEL}`);
      await this.#keepTime(client);
    } catch (error) {
      await client.end();
      throw error;
    }
    this.#client = client;
    return broken.signal;
  }

  async #maintain(first: AbortSignal): Promise<void> {
    const closing = this.#closing.signal;
    let broken: AbortSignal | undefined = first;
    while (!closing.aborted) {
      try {
        broken ??= await this.#connect();
        await sleep(systemClock, SYNC_EVERY_MS, AbortSignal.any([closing, broken]));
        broken.throwIfAborted();
        if (this.#client && !this.#sending) await this.#keepTime(this.#client);
      } catch (error) {
        const fields = { error: toError(error).message };
        if (broken) this.#logger.warn(fields, "lost the connection that listens; reconnecting");
        broken = undefined;
        await this.#disconnect();
        await sleep(systemClock, RECONNECT_MS, closing);
      }
    }
    await this.#disconnect();
  }

  async #disconnect(): Promise<void> {
    const client = this.#client;
    this.#client = undefined;
    await client?.end();
  }

  async #keepTime(client: pg.Client): Promise<void> {
    const sent = Date.now();
    const { rows } = await client.query<{ now: number }>(
      "select (extract(epoch from clock_timestamp()) * 1000)::float8 as now",
    );
    const received = Date.now();
    const theirs = Math.floor(rows[0]?.now ?? sent);
    // It was read between `sent` and `received`. Correct only the error that this proves, so that
    // a slow round trip cannot move the clock.
    this.#offsetMs = Math.min(Math.max(this.#offsetMs, theirs - received), theirs - sent);
  }
}
