import { setImmediate } from "node:timers/promises";
import { parseDuration, type Clock } from "@agent-wait/core";

interface Timer {
  readonly due: number;
  readonly callback: () => void;
}

/** A clock that moves only when it is told to. */
export class FakeClock implements Clock {
  readonly #timers = new Set<Timer>();
  #now: number;

  /** Starts at the first instant of 2030 by default. */
  constructor(start: Date | number | string = "2030-01-01T00:00:00Z") {
    this.#now = new Date(start).getTime();
  }

  /** How many calls are scheduled and not yet made. */
  get scheduled(): number {
    return this.#timers.size;
  }

  now(): number {
    return this.#now;
  }

  schedule(ms: number, callback: () => void): () => void {
    const timer = { due: this.#now + Math.max(ms, 0), callback };
    this.#timers.add(timer);
    return () => void this.#timers.delete(timer);
  }

  /**
   * Moves on by milliseconds, or by an ISO 8601 duration. Each call that falls due is made at its
   * own time, and the promises that it settles run before the next.
   */
  async advance(by: number | string): Promise<void> {
    const end = this.#now + (typeof by === "number" ? by : parseDuration(by) * 1000);
    for (;;) {
      await setImmediate();
      const [next] = [...this.#timers].sort((a, b) => a.due - b.due);
      if (!next || next.due > end) break;
      this.#timers.delete(next);
      this.#now = next.due;
      next.callback();
    }
    this.#now = Math.max(this.#now, end);
  }
}
