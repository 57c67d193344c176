import { createHash } from "node:crypto";
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

export interface Random {
  /** Both ends are included. */
  between(least: number, most: number): number;
  percent(chance: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

/** Each purpose has a stream of its own, so that no choice depends on the timing of another. */
export function randomFor(seed: number, ...purpose: string[]): Random {
  const hash = createHash("sha256").update(JSON.stringify([seed, purpose]));
  const generator = xoroshiro128plus(hash.digest().readInt32LE());
  const between = (least: number, most: number): number => uniformInt(generator, least, most);
  return {
    between,
    percent: (chance) => between(1, 100) <= chance,
    pick: <Item>(items: readonly Item[]) => items[between(0, items.length - 1)] as Item,
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: between(0, 2 ** 30) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
