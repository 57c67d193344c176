import { timestamp } from "@agent-wait/core/kit";

/** The last moment with a four-digit year. Up to here, timestamps compare as text. */
export const END_OF_TIME: number = Date.parse("9999-12-31T23:59:59.999Z");

/** `seconds` after `time`, in UTC, and never outside the range in which timestamps sort. */
export function after(time: string, seconds: number): string {
  return timestamp(Math.max(0, Math.min(Date.parse(time) + seconds * 1000, END_OF_TIME)));
}

export function earliest(...times: readonly (string | null)[]): string | null {
  return times.reduce((a, b) => (a === null || (b !== null && b < a) ? b : a), null);
}
