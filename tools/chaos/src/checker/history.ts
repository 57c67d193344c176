import type { Entry, Logged } from "../log.ts";

/** Part of a log, to be read by type. */
export class History {
  readonly entries: readonly Logged[];
  readonly #byType: ReadonlyMap<Entry["type"], readonly Logged[]>;

  constructor(entries: readonly Logged[]) {
    this.entries = entries;
    this.#byType = Map.groupBy(entries, ({ type }) => type);
  }

  of<Type extends Entry["type"]>(type: Type): readonly Logged<Type>[] {
    return (this.#byType.get(type) ?? []) as readonly Logged<Type>[];
  }

  /** The history of each run, or of each payment of one run. */
  by(field: "run" | "item"): Map<string, History> {
    const groups = Map.groupBy(this.entries, (entry) => (entry as Record<string, unknown>)[field]);
    groups.delete(undefined);
    return new Map([...groups].map(([key, entries]) => [String(key), new History(entries)]));
  }
}

export function distinct<Value>(values: readonly Value[]): Value[] {
  return [...new Set(values)];
}
