import { toError } from "../../errors.ts";
import { digest } from "../../support/digest.ts";
import type { StateStore } from "./state-store.ts";

/** The part of a Keyv instance that is used here. */
export interface KeyvLike {
  get(key: string): Promise<unknown>;
  set(key: string, value: string, ttl: number): Promise<unknown>;
  delete(key: string): Promise<unknown>;
  on(event: "error", listener: (error: unknown) => void): unknown;
  off(event: "error", listener: (error: unknown) => void): unknown;
}

/** The part of an unstorage instance that is used here. */
export interface UnstorageLike {
  getItem(key: string): Promise<unknown>;
  setItem(key: string, value: string): Promise<unknown>;
  removeItem(key: string): Promise<unknown>;
}

// Both libraries rewrite keys: to unstorage "a/b", "a:b" and "a:b?c" are one. A digest is left alone.
const keyOf = (threadId: string): string => `agent-wait-${digest(threadId)}`;

// Overrides the instance's own `ttl`, under which a parked run would quietly expire.
const NO_EXPIRY = 0;

export function keyvStore(keyv: KeyvLike): StateStore {
  return {
    load: async (threadId) =>
      (await loudly(keyv, () => keyv.get(keyOf(threadId)))) as string | undefined,
    async save(threadId, text) {
      const saved = await loudly(keyv, () => keyv.set(keyOf(threadId), text, NO_EXPIRY));
      if (saved === false) throw new Error("Keyv did not store the value");
    },
    async remove(threadId) {
      await loudly(keyv, () => keyv.delete(keyOf(threadId)));
    },
  };
}

/**
 * Keyv emits a failure as an event and resolves as if the key were missing, which would make a
 * good answer `stale`. The event names no key, so it fails every operation that is under way.
 */
async function loudly(keyv: KeyvLike, operation: () => Promise<unknown>): Promise<unknown> {
  const errors: unknown[] = [];
  const listener = (error: unknown): void => void errors.push(error);
  keyv.on("error", listener);
  const value = await operation().finally(() => keyv.off("error", listener));
  if (errors.length > 0) throw toError(errors[0]);
  return value;
}

// unstorage parses whatever looks like JSON and drops some of its keys. Behind this, nothing does.
const AS_TEXT = "text:";

export function unstorageStore(storage: UnstorageLike): StateStore {
  return {
    async load(threadId) {
      const stored = (await storage.getItem(keyOf(threadId))) as string | null;
      return stored?.slice(AS_TEXT.length);
    },
    async save(threadId, text) {
      await storage.setItem(keyOf(threadId), AS_TEXT + text);
    },
    async remove(threadId) {
      await storage.removeItem(keyOf(threadId));
    },
  };
}
