import { AgentWaitError, isAgentWaitError } from "../errors.ts";
import { systemClock, type Clock } from "../support/clock.ts";

export interface LeaseOptions {
  readonly leaseMs: number;
  /** Renews the lease for `leaseMs`. Resolves to false if it was lost; a throw is tried again. */
  readonly extend: () => Promise<boolean>;
  /** When the lease was asked for, since its store may have begun to count then. Now by default. */
  readonly takenAt?: number | undefined;
  readonly clock?: Clock | undefined;
}

export interface KeptLease {
  /** Fires with a `lease_lost` error when a renewal is refused, or none succeeds in time. */
  readonly signal: AbortSignal;
  /** Stops renewing. It does not give the lease back. */
  stop(): void;
}

/** For each lease that this process keeps, a way to lose it now if its time is up. */
const kept = new Set<() => void>();

/**
 * Throws `lease_lost` if `signal` is, or follows, the signal of a lease that is over. Call it right
 * before an effect: a process that wakes from a stall runs other callbacks before its timers, so
 * the signal alone may not have fired yet.
 */
export function assertLeaseHeld(signal: AbortSignal): void {
  for (const loseIfLapsed of kept) loseIfLapsed();
  if (isAgentWaitError(signal.reason, "lease_lost")) throw signal.reason;
}

/** Renews a lease that was just taken, each time a third of it has passed. */
export function keepLease(options: LeaseOptions): KeptLease {
  const { leaseMs, extend, clock = systemClock, takenAt = clock.now() } = options;
  const controller = new AbortController();
  let stopped = false;
  let expiresAt = takenAt + leaseMs;
  let cancelTick = clock.schedule(Math.max(takenAt + leaseMs / 3 - clock.now(), 0), tick);
  kept.add(loseIfLapsed);

  function stop(): void {
    stopped = true;
    kept.delete(loseIfLapsed);
    cancelTick();
  }

  function lose(): void {
    if (stopped) return;
    stop();
    const message = "The lease was lost, so another process may now have this thread.";
    controller.abort(new AgentWaitError("lease_lost", message, { retryable: true }));
  }

  function loseIfLapsed(): void {
    if (clock.now() >= expiresAt) lose();
  }

  // Ticks do not wait for renewals, so one that hangs cannot hide that the lease ran out.
  function tick(): void {
    const now = clock.now();
    if (now >= expiresAt) return lose();
    cancelTick = clock.schedule(Math.min(leaseMs / 3, expiresAt - now), tick);
    extend().then(
      (held) => {
        if (held) expiresAt = Math.max(expiresAt, now + leaseMs);
        else lose();
      },
      () => {},
    );
  }

  return { signal: controller.signal, stop };
}
