import { unsafeUniformIntDistribution, xoroshiro128plus } from "pure-rand";
import { hashJson } from "./hash.ts";

export interface Random {
  /** A whole number from `min` to `max`, both included. */
  int(min: number, max: number): number;
  chance(probability: number): boolean;
  /** `items` must not be empty. */
  pick<T>(items: readonly T[]): T;
  shuffle<T>(items: readonly T[]): T[];
}

const RESOLUTION = 2 ** 30;

/** A generator that gives the same draws for the same seed parts, on any machine. */
export function seededRandom(...seed: (string | number)[]): Random {
  const digest = Buffer.from(hashJson(seed), "hex");
  const generator = xoroshiro128plus.fromState([0, 4, 8, 12].map((offset) => digest.readInt32BE(offset)));
  const int = (min: number, max: number): number => unsafeUniformIntDistribution(min, max, generator);
  return {
    int,
    chance: (probability) => int(0, RESOLUTION - 1) < probability * RESOLUTION,
    pick: <T>(items: readonly T[]) => items[int(0, items.length - 1)] as T,
    shuffle: (items) =>
      items
        .map((item) => ({ item, rank: int(0, RESOLUTION) }))
        .sort((a, b) => a.rank - b.rank)
        .map(({ item }) => item),
  };
}
