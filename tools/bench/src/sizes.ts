export interface Sizes {
  /** How many times each contender takes its turn. The median turn is reported. */
  readonly rounds: number;
  readonly turnMs: number;
  readonly fewOpen: number;
  readonly manyOpen: number;
  readonly idleMs: number;
  readonly deadlines: number;
  /** How many times an operation is timed where the median time is reported. */
  readonly samples: number;
  readonly coldStarts: number;
}

export const FULL: Sizes = {
  rounds: 5,
  turnMs: 2000,
  fewOpen: 10_000,
  manyOpen: 1_000_000,
  idleMs: 15_000,
  deadlines: 100_000,
  samples: 400,
  coldStarts: 40,
};

/** Enough to show that the harness works, and too little for its figures to mean anything. */
export const QUICK: Sizes = {
  rounds: 1,
  turnMs: 150,
  fewOpen: 100,
  manyOpen: 1000,
  idleMs: 1000,
  deadlines: 1000,
  samples: 10,
  coldStarts: 2,
};
