/** A bound on a figure: what it must reach, and what it is hoped to. */
interface Bound {
  readonly sign: ">=" | "<=";
  readonly must: number;
  readonly goal?: number | undefined;
}

/** One line of the report. With no bound it is only there to be read. */
export interface Figure {
  readonly measure: string;
  readonly value: number;
  readonly bound?: Bound;
}

export function atLeast(must: number, goal?: number): Bound {
  return { sign: ">=", must, goal };
}

export function atMost(must: number, goal?: number): Bound {
  return { sign: "<=", must, goal };
}

export function reaches({ value, bound }: Figure, level: "must" | "goal"): boolean {
  const limit = bound?.[level];
  if (limit === undefined) return true;
  return bound?.sign === ">=" ? value >= limit : value <= limit;
}
