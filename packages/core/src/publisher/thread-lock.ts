export type LockResult<Value> =
  | { readonly acquired: true; readonly value: Value }
  | { readonly acquired: false };

/** Lets one holder at a time work on a thread. */
export interface ThreadLock {
  /**
   * Runs `work` while holding the thread's lease, and releases it however `work` ends. A lock may
   * wait for the lease or give up; giving up resolves to `{ acquired: false }` and runs nothing.
   * `signal` fires if the lease is lost while `work` runs.
   */
  run<Value>(
    threadId: string,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<LockResult<Value>>;
}

/** Serialises work within one process, in order of arrival. It always waits, and loses no lease. */
export class InProcessLock implements ThreadLock {
  readonly #tails = new Map<string, Promise<void>>();

  async run<Value>(
    threadId: string,
    work: (signal: AbortSignal) => Promise<Value>,
  ): Promise<LockResult<Value>> {
    const previous = this.#tails.get(threadId);
    const { promise: tail, resolve: release } = Promise.withResolvers<void>();
    this.#tails.set(threadId, tail);
    try {
      await previous;
      return { acquired: true, value: await work(new AbortController().signal) };
    } finally {
      if (this.#tails.get(threadId) === tail) this.#tails.delete(threadId);
      release();
    }
  }
}
