import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { Gateway } from "@agent-wait/gateway";
import { Crowd } from "./load/crowd.ts";
import { append, LogReader, type Logged } from "./log.ts";
import type { Round } from "./plan.ts";
import { withCluster, type Cluster, type ClusterOptions } from "./processes/cluster.ts";
import { logRemains } from "./remains.ts";

export interface TrialOptions extends ClusterOptions {
  readonly rounds: readonly Round[];
  readonly progress: (text: string) => void;
}

const POLL_MS = 20;
/** The longest that a round waits for the workers to catch up. */
const CATCH_UP_MS = 20_000;
/** A Mastra agent whose worker was killed last of all needs a minute of this. */
const SETTLE_MS = 150_000;

/** Plays the rounds against one store, lets the system settle, and gives the whole log. */
export async function runTrial(given: TrialOptions): Promise<readonly Logged[]> {
  const ended = new AbortController();
  const signal = AbortSignal.any([given.signal, ended.signal]);
  setMaxListeners(0, signal);
  const options = { ...given, signal };
  const reader = new LogReader(options.log);
  try {
    await withCluster(options, async (cluster) => {
      const crowd = new Crowd(cluster, options, (error) => ended.abort(error));
      await new Trial(cluster, crowd, reader, options).run();
    });
    reader.read();
    return reader.entries;
  } catch (error) {
    throw signal.aborted ? signal.reason : error;
  } finally {
    ended.abort();
    reader.close();
  }
}

class Trial {
  readonly #cluster: Cluster;
  readonly #crowd: Crowd;
  readonly #reader: LogReader;
  readonly #options: TrialOptions;
  readonly #begun = new Set<string>();

  constructor(cluster: Cluster, crowd: Crowd, reader: LogReader, options: TrialOptions) {
    this.#cluster = cluster;
    this.#crowd = crowd;
    this.#reader = reader;
    this.#options = options;
  }

  async run(): Promise<void> {
    const { rounds, progress } = this.#options;
    const following = setInterval(() => this.#follow(), POLL_MS);
    try {
      for (const [index, round] of rounds.entries()) {
        progress(`round ${index + 1} of ${rounds.length}: ${round.fault.type}`);
        await this.#play(round);
      }
      progress("settling");
      await this.#conclude();
    } finally {
      clearInterval(following);
    }
  }

  #follow(): void {
    for (const entry of this.#reader.read()) {
      if (entry.type === "asked") this.#crowd.hear(entry);
      if (entry.type === "run-began") this.#begun.add(entry.run);
    }
  }

  async #play(round: Round): Promise<void> {
    const { runs } = round;
    for (const run of runs) this.#crowd.start(run);
    await sleep(round.delayMs, undefined, { signal: this.#options.signal });
    await this.#cluster.suffer(round);
    // Not all: the fault may have left some to wait for a lease to run out.
    const caughtUp = () => runs.filter(({ run }) => this.#begun.has(run)).length >= runs.length / 2;
    await this.#until(caughtUp, CATCH_UP_MS);
  }

  async #conclude(): Promise<void> {
    const { log, rounds } = this.#options;
    const store = await this.#cluster.openStore();
    try {
      if (!(await this.#until(() => this.#isSettled(store), SETTLE_MS))) {
        append(log, { type: "never-settled", detail: JSON.stringify(await store.metrics()) });
      }
      await logRemains(store, log);
    } finally {
      await store.close();
    }
    await this.#cluster.inspect(rounds.flatMap(({ runs }) => runs));
  }

  /** Whether nothing more will happen, which is no claim that all has gone well. */
  async #isSettled(store: Gateway): Promise<boolean> {
    if (!this.#crowd.isIdle) return false;
    const { open_questions, queued_messages, queued_notifications } = await store.metrics();
    this.#follow();
    return open_questions + queued_messages + queued_notifications === 0 && this.#crowd.isIdle;
  }

  async #until(holds: () => boolean | Promise<boolean>, limitMs: number): Promise<boolean> {
    for (const giveUpAt = Date.now() + limitMs; Date.now() < giveUpAt;) {
      if (await holds()) return true;
      await sleep(10 * POLL_MS, undefined, { signal: this.#options.signal });
    }
    return false;
  }
}
