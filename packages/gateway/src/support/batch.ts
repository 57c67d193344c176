import { setImmediate } from "node:timers/promises";

const LARGEST_BATCH = 256;

/**
 * Group commit. Calls made in one turn of the event loop, or while a batch is running, share the
 * next batch; a lone call waits for no timer. `run` gives one result for each item, in order.
 */
export function batched<Item, Result>(
  run: (items: Item[]) => Promise<Result[]>,
): (item: Item) => Promise<Result> {
  const waiting: { item: Item; resolve: (result: Result) => void; reject: (e: unknown) => void }[] =
    [];
  let draining = false;

  async function drain(): Promise<void> {
    draining = true;
    while (waiting.length > 0) {
      await setImmediate();
      const batch = waiting.splice(0, LARGEST_BATCH);
      try {
        const results = await run(batch.map(({ item }) => item));
        batch.forEach(({ resolve }, index) => resolve(results[index] as Result));
      } catch (error) {
        for (const { reject } of batch) reject(error);
      }
    }
    draining = false;
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!draining) void drain();
    });
}
