import { randomUUID } from "node:crypto";
import type { ThreadLock } from "@agent-wait/core";
import { assert, expect, vi } from "vitest";
import type { Defer } from "../suite/contract.ts";
import type { LockSubject } from "./harness.ts";

export interface Hold {
  readonly signal: AbortSignal;
  /** Ends the work, and resolves once the lock has let go. */
  readonly release: () => Promise<unknown>;
}

/** What one case of `lockContract` works with. */
export class LockBench {
  readonly subject: LockSubject;
  readonly one: ThreadLock;
  readonly two: ThreadLock;
  readonly thread: string = randomUUID();
  readonly #defer: Defer;

  constructor(subject: LockSubject, defer: Defer) {
    defer(() => subject.close?.());
    this.subject = subject;
    [this.one, this.two] = subject.locks;
    this.#defer = defer;
  }

  /** Takes a thread that must be free, and keeps it until `release` or the end of the case. */
  async hold(lock: ThreadLock, threadId: string = this.thread): Promise<Hold> {
    const entered = Promise.withResolvers<AbortSignal>();
    const done = Promise.withResolvers<void>();
    const running = lock.run(threadId, (signal) => {
      entered.resolve(signal);
      return done.promise;
    });
    const release = (): Promise<unknown> => {
      done.resolve();
      // A lock that lost its lease may say so by rejecting.
      return Promise.allSettled([running]);
    };
    this.#defer(release);
    const signal = await Promise.race([entered.promise, running.then(() => undefined)]);
    assert(signal, "A free thread should be acquired");
    return { signal, release };
  }

  async expectFree(lock: ThreadLock, threadId: string = this.thread): Promise<void> {
    expect(await lock.run(threadId, async () => "free")).toEqual({ acquired: true, value: "free" });
  }

  /** `lock` gives up on the thread, or waits until `held` is released. It does not get in before. */
  async expectShutOut(lock: ThreadLock, held: Hold, threadId: string = this.thread): Promise<void> {
    const work = vi.fn(async () => {});
    const trying = lock.run(threadId, work);
    // A lock that waits gives no sign of it. These show that it has had the time to get in.
    for (let round = 0; round < 3; round++) await this.expectFree(lock, randomUUID());
    expect(work, "nobody else works on a held thread").not.toHaveBeenCalled();
    await held.release();
    const { acquired } = await trying;
    expect(work).toHaveBeenCalledTimes(acquired ? 1 : 0);
  }
}
