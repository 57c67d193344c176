import { timestamp } from "@agent-wait/core/kit";
import type { DayStats, GatewayMetrics } from "@agent-wait/core/gateway";
import { latestFirst, TIER } from "./question-rows.ts";
import type { Store } from "./store.ts";

const DAY_MS = 86_400_000;

interface Tally {
  readonly what: string;
  readonly count: number;
}

export async function readMetrics(store: Store, now: number): Promise<GatewayMetrics> {
  const rows = await store.query<Tally & { oldest: number | null }>(`
    select 'open' as what, count(*) as count, min(created_at) as oldest
    from questions where closed_at is null
    union all
    select case when failure is null then 'queued ' else 'failed ' end || kind, count(*), null
    from jobs group by 1`);
  const oldest = rows.find(({ what }) => what === "open")?.oldest ?? now;
  return {
    open_questions: total(rows, "open"),
    oldest_open_seconds: Math.max(0, now - oldest) / 1000,
    queued_messages: total(rows, "queued start", "queued reply"),
    failed_messages: total(rows, "failed start", "failed reply"),
    queued_notifications: total(rows, "queued notification"),
    failed_notifications: total(rows, "failed notification"),
  };
}

/** Reads the open questions and those that closed in the period, and none of the older history. */
export async function readDailyStats(store: Store, now: number, days: number): Promise<DayStats[]> {
  const firstDay = Math.floor(now / DAY_MS) - days + 1;
  const closedInPeriod = "from questions where position > $1 and position < $2";
  const rows = await store.query<Tally & { day: number; ms: number }>(
    `select 'asked' as what, created_at / ${DAY_MS} as day, count(*) as count, 0 as ms
    from questions where closed_at is null group by 2
    union all select 'asked', created_at / ${DAY_MS}, count(*), 0 ${closedInPeriod} group by 2
    union all select status, closed_at / ${DAY_MS}, count(*), cast(sum(closed_at - created_at) as bigint)
    ${closedInPeriod} group by 1, 2`,
    [TIER.closed, TIER.closed + latestFirst(firstDay * DAY_MS - 1)],
  );

  return Array.from({ length: days }, (_, index) => {
    const day = firstDay + index;
    const thatDay = rows.filter((row) => row.day === day);
    const soFar = rows.filter((row) => row.day <= day);
    const answered = thatDay.find(({ what }) => what === "answered");
    return {
      day: timestamp(day * DAY_MS).slice(0, 10),
      asked: total(thatDay, "asked"),
      answered: total(thatDay, "answered"),
      expired: total(thatDay, "expired"),
      open: total(soFar, "asked") - total(soFar, "answered", "expired", "cancelled", "withdrawn"),
      mean_answer_seconds: answered ? answered.ms / answered.count / 1000 : null,
    };
  });
}

function total(rows: readonly Tally[], ...whats: readonly string[]): number {
  return rows.reduce((sum, { what, count }) => sum + (whats.includes(what) ? count : 0), 0);
}
