import type { Gateway } from "@agent-wait/gateway";

/** How many events of each type the audit trail holds. */
export async function countEvents(
  gateway: Pick<Gateway, "audit">,
): Promise<Record<string, number>> {
  const counts: Record<string, number> = {};
  let cursor: string | undefined;
  do {
    const { items, next_cursor } = await gateway.audit({ limit: 500, cursor });
    for (const { type } of items) counts[type] = (counts[type] ?? 0) + 1;
    cursor = next_cursor ?? undefined;
  } while (cursor);
  return counts;
}
