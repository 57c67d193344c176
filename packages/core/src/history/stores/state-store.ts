import { AgentWaitError } from "../../errors.ts";
import { keyvStore, unstorageStore, type KeyvLike, type UnstorageLike } from "./key-value.ts";

/**
 * Keeps one text for each thread of one agent. A thread id is any string of up to 512 bytes, and
 * ids that differ at all are different threads. Every failure must reject.
 */
export interface StateStore {
  /** What was saved last, by any process. `undefined` only if it is certain that nothing was. */
  load(threadId: string): Promise<string | undefined>;
  /** Replaces the text whole or not at all, and resolves once it would survive a crash. */
  save(threadId: string, text: string): Promise<void>;
  /** Forgets a thread. Removing one that is not there is no error. */
  remove(threadId: string): Promise<void>;
}

/** What a `store` option takes. */
export type StoreOption = StateStore | KeyvLike | UnstorageLike;

/** The `StateStore` that a `store` option stands for. Throws `storage_required` if there is none. */
export function toStateStore(store: StoreOption): StateStore {
  if (has<StateStore>(store, "load", "save", "remove")) return store;
  // unstorage also has `get` and `set`, so it is told apart first.
  if (has<UnstorageLike>(store, "getItem", "setItem", "removeItem")) return unstorageStore(store);
  if (has<KeyvLike>(store, "get", "set", "delete", "on", "off")) return keyvStore(store);
  throw new AgentWaitError(
    "storage_required",
    "This framework stores nothing itself, so `store` is required. Give a FileStore or a " +
      'MemoryStore from "@agent-wait/core/history", a Keyv, or an unstorage instance.',
  );
}

function has<Shape>(value: unknown, ...methods: (keyof Shape & string)[]): value is Shape {
  return methods.every((method) => typeof Object(value)[method] === "function");
}
