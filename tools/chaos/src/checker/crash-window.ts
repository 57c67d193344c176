import type { FaultKind, Logged, ProcessName } from "../log.ts";
import type { History } from "./history.ts";

/** A fault, from one line of the log to another. */
export interface Outage {
  readonly fault: FaultKind;
  readonly process: ProcessName;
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
  return log.of("fault-began").map(({ fault, process, line }) => {
    const ended = log.of("fault-ended").find((end) => end.process === process && end.line > line);
    return { fault, process, from: line, to: ended?.line ?? Infinity };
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
    const cause = outages.find(({ fault, process, from, to }) =>
      fault === "database"
        ? !wasStored && from < closed && to > first.line
        : process === first.process && from > first.line && from < closed,
    );
    return [{ first, again, cause }];
  });
}
