import type { FaultKind, Logged, ProcessName } from "../log.ts";
import { LEASE_MS } from "../plan.ts";
import type { History } from "./history.ts";

/** A fault, from one line of the log to another. */
export interface Outage {
  readonly fault: FaultKind;
  readonly process: ProcessName;
  readonly at: number;
  readonly from: number;
  readonly to: number;
}

/** A body or a start that ran again. */
export interface Repeat {
  readonly first: Logged<"body-began" | "run-began">;
  readonly again: Logged<"body-began" | "run-began">;
  /** The fault that struck inside the first one's crash window. Without one, this is a violation. */
  readonly cause: Outage | undefined;
}

export function outagesIn(log: History): Outage[] {
  return log.of("fault-began").map(({ fault, process, at, line }) => {
    const ended = log.of("fault-ended").find((end) => end.process === process && end.line > line);
    return { fault, process, at, from: line, to: ended?.line ?? Infinity };
  });
}

/**
 * Pairs each of `beginnings` with the one before it. The earlier one's crash window opens as it
 * begins. It closes when its result is in storage, or when its worker has done with the message.
 */
export function repeatsIn(
  beginnings: readonly Repeat["first"][],
  run: History,
  outages: readonly Outage[],
): Repeat[] {
  return beginnings.flatMap((again, index) => {
    const first = beginnings[index - 1];
    if (!first) return [];
    const closing = [...run.of("result-stored"), ...run.of("message-handled")].filter(
      (entry) =>
        entry.line > first.line &&
        entry.process === first.process &&
        (entry.type === "message-handled" ||
          (first.type === "body-began" && entry.execution === first.execution)),
    );
    const closed = Math.min(again.line, ...closing.map(({ line }) => line));
    const wasStored = closing.some(
      ({ type, line }) => type === "result-stored" && line < again.line,
    );
    const loss = closing.find(
      (entry) => entry.line === closed && "status" in entry && entry.status === "lease-lost",
    );
    const cause = outages.find(({ fault, process, at, from, to }) => {
      if (fault === "database") return !wasStored && from < closed && to > first.line;
      if (process === first.process) return from > first.line && from < closed;
      // A dead gateway renews no lease. The worker must have said that it lost this one, soon after.
      const soon = loss !== undefined && from < closed && loss.at - at <= 2 * LEASE_MS;
      return process.startsWith("gateway") && soon && !wasStored;
    });
    return [{ first, again, cause }];
  });
}
