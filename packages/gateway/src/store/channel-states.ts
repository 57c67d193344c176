import type { Json } from "@agent-wait/core";
import { channelQueue } from "./jobs.ts";
import type { Store } from "./store.ts";

interface StateKey {
  readonly question: string;
  readonly channel: string;
}

export async function loadChannelState(store: Store, key: StateKey): Promise<Json> {
  const [row] = await store.query<{ state: string }>(
    "select state from channel_states where question = $1 and channel = $2",
    [key.question, channelQueue(key.channel)],
  );
  return row ? (JSON.parse(row.state) as Json) : null;
}

export async function saveChannelState(store: Store, key: StateKey, state: Json): Promise<void> {
  await store.query(
    `insert into channel_states (question, channel, state) values ($1, $2, $3)
    on conflict (question, channel) do update set state = excluded.state`,
    [key.question, channelQueue(key.channel), JSON.stringify(state)],
  );
}
