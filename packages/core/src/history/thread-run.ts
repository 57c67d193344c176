import { AsyncLocalStorage } from "node:async_hooks";
import type { Change, StoredThread } from "./stored-thread.ts";
import type { CallResult, HeldQuestion, ThreadRecord } from "./thread-record.ts";

/** A thread while its framework runs. `history` and `questions` follow every checkpoint. */
export interface ThreadRun<History> {
  readonly history: History;
  /** The questions of the current pause, with the decisions that have come in. */
  readonly questions: readonly HeldQuestion[];
  /** Hand this to the framework. It also fires when a write fails, as the run must not go on then. */
  readonly signal: AbortSignal;
  /**
   * Stores a point that the run can be taken up from. `settled` are the questions whose results
   * `history` now holds: they are dropped, so their answers can never serve another call. Once
   * `signal` has fired this stores nothing and rejects.
   */
  checkpoint(history: History, settled?: readonly HeldQuestion[]): Promise<void>;
  /** Stores a call's result on its question, even after `signal` has fired. A gate does this itself. */
  keep(question: HeldQuestion, result: CallResult): Promise<void>;
}

export class ActiveRun<History> implements ThreadRun<History> {
  readonly signal: AbortSignal;
  readonly #thread: StoredThread<History>;
  readonly #failure = new AbortController();
  readonly #calls = new Map<string, Promise<unknown>>();

  constructor(thread: StoredThread<History>, signal: AbortSignal) {
    this.#thread = thread;
    this.signal = AbortSignal.any([signal, this.#failure.signal]);
  }

  get history(): History {
    return this.#record.history;
  }

  get questions(): readonly HeldQuestion[] {
    return this.#record.questions;
  }

  async checkpoint(history: History, settled: readonly HeldQuestion[] = []): Promise<void> {
    this.signal.throwIfAborted();
    const questions = this.questions.filter(({ id }) => !settled.some((done) => done.id === id));
    await this.#update({ history, questions });
  }

  keep(question: HeldQuestion, result: CallResult): Promise<void> {
    const questions = this.questions.map((held) =>
      held.id === question.id ? { ...held, result } : held,
    );
    return this.#update({ questions });
  }

  /** Runs `call` for a question once, however often the framework makes that call in this run. */
  once<Value>(question: HeldQuestion, call: () => Promise<Value>): Promise<Value> {
    if (!this.#calls.has(question.id)) this.#calls.set(question.id, call());
    return this.#calls.get(question.id) as Promise<Value>;
  }

  /** Aborts what is left of a run that threw, and waits for its gated bodies to store their results. */
  async stop(reason: unknown): Promise<void> {
    this.#failure.abort(reason);
    await Promise.allSettled(this.#calls.values());
  }

  get #record(): ThreadRecord<History> {
    return this.#thread.record as ThreadRecord<History>;
  }

  // Frameworks swallow what tools and callbacks throw. The signal carries the failure past them.
  async #update(change: Change<History>): Promise<void> {
    try {
      await this.#thread.update(change);
    } catch (error) {
      this.#failure.abort(error);
      throw error;
    }
  }
}

/** How a gate inside the framework finds the run around it. */
export const activeRun: AsyncLocalStorage<ActiveRun<unknown>> = new AsyncLocalStorage();
