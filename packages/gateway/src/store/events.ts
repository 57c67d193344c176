import type { AuditEntry, AuditEvent, AuditQuery, Page } from "@agent-wait/core/gateway";
import { END_OF_TIME } from "../lifecycle/time.ts";
import { toPage } from "./paging.ts";
import type { Store } from "./store.ts";

interface StoredEvent {
  readonly cursor: number;
  readonly entry: string;
}

export async function eventsOf(store: Store, question: string): Promise<AuditEvent[]> {
  const rows = await store.query<StoredEvent>(
    "select seq as cursor, entry from events where question = $1",
    [question],
  );
  return rows.map(toEvent).sort((a, b) => a.seq - b.seq);
}

export async function listEvents(
  store: Store,
  { cursor = "0", since, until, limit }: AuditQuery & { readonly limit: number },
): Promise<Page<AuditEvent>> {
  const rows = await store.query<StoredEvent>(
    "select seq as cursor, entry from events where seq > $1 and at >= $2 and at < $3 order by seq limit $4",
    [
      Number(cursor),
      since ? Date.parse(since) : 0,
      until ? Date.parse(until) : END_OF_TIME,
      limit + 1,
    ],
  );
  return toPage(rows, limit, toEvent);
}

function toEvent({ cursor, entry }: StoredEvent): AuditEvent {
  return { seq: cursor, ...(JSON.parse(entry) as AuditEntry) };
}
