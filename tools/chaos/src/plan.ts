import { randomFor, type Random } from "./random.ts";

// Everything that a seed decides before any process starts: the runs, and the faults among them.

export const STORES = ["sqlite", "postgres"] as const;
export type Store = (typeof STORES)[number];

export const SHAPES = [
  "langgraph-chain",
  "langgraph-parallel",
  "langgraph-agent",
  "mastra-chain",
  "mastra-parallel",
  "mastra-agent",
] as const;
export type Shape = (typeof SHAPES)[number];

/** Each run makes three payments: one that anyone may approve, one with a deadline, one for two. */
export const ITEMS = ["plain", "timed", "quorum"] as const;

export type Payment = {
  readonly run: string;
  readonly item: (typeof ITEMS)[number];
  readonly amount: number;
};

/** What a person says, or a question ends in. An approval has the amount to pay, edited or not. */
export type Verdict = "reject" | "cancel" | `approve ${number}`;

export const FINANCE: readonly string[] = ["ana", "bo", "cy"];
/** Has a token, and is in no group. */
export const OUTSIDER = "mallory";
export const AMOUNT = 400;
export const TIMEOUT_SECONDS = 3;
export const LEASE_MS = 5000;

/** Where a worker strikes itself: inside a body, or on either side of a call to its storage. */
export type Moment = "in-body" | "before-write" | "after-write" | "after-read";

export interface Trap {
  readonly moment: Moment;
  readonly framework: "langgraph" | "mastra";
  /** How many such moments pass first. */
  readonly skip: number;
}

/** With no `trap`, the signal comes from outside, wherever the worker happens to be. */
export type Fault =
  | { readonly type: "kill-gateway" | "restart-database" }
  | { readonly type: "kill-worker"; readonly trap?: Trap }
  | { readonly type: "freeze-worker"; readonly trap?: Trap; readonly ms: number };

/** Some runs are started, and a fault strikes while they are under way. */
export interface Round {
  readonly runs: readonly { readonly run: string; readonly shape: Shape }[];
  readonly fault: Fault;
  readonly delayMs: number;
  /** Which of the two gateways or workers. */
  readonly victim: number;
}

export function planRounds(seed: number, store: Store, size: "short" | "full"): Round[] {
  const random = randomFor(seed, store, size);
  const faults = size === "short" ? shortFaults(store) : random.shuffle(fullFaults(store, random));
  // A Mastra agent's run cannot be taken from a dead process for a minute.
  const shapes = SHAPES.filter((shape) => size === "full" || shape !== "mastra-agent");
  const copies = size === "short" ? 2 : 3;
  return faults.map((fault, round) => ({
    runs: random
      .shuffle(Array.from({ length: copies }, () => shapes).flat())
      .map((shape, index) => ({ run: `${shape}-${round}-${index}`, shape })),
    fault,
    delayMs: random.between(100, 1200),
    victim: random.between(0, 1),
  }));
}

/** Mastra's kill comes first, so that its 15-second lease runs out during the other faults. */
function shortFaults(store: Store): Fault[] {
  const inBody = (framework: Trap["framework"]): Trap => ({
    moment: "in-body",
    framework,
    skip: 0,
  });
  return [
    { type: "kill-worker", trap: inBody("mastra") },
    { type: "kill-gateway" },
    ...(store === "postgres" ? [{ type: "restart-database" } as const] : []),
    { type: "freeze-worker", trap: inBody("langgraph"), ms: LEASE_MS + 3000 },
  ];
}

function fullFaults(store: Store, random: Random): Fault[] {
  const times = (count: number, make: () => Fault): Fault[] => Array.from({ length: count }, make);
  const trap = (
    moment: Moment,
    framework = random.pick(["langgraph", "mastra"] as const),
  ): Trap => ({
    moment,
    framework,
    skip: moment === "in-body" ? 0 : random.between(0, 20),
  });
  const atStorage = (): Moment => random.pick(["before-write", "after-write", "after-read"]);
  const freeze = (ms: number, at?: Trap): Fault => ({ type: "freeze-worker", trap: at, ms });
  const [pastOurs, pastMastras] = [LEASE_MS + 3000, 20_000];
  return [
    ...times(24, () => ({ type: "kill-gateway" })),
    ...times(10, () => ({ type: "kill-worker" })),
    ...times(8, () => ({ type: "kill-worker", trap: trap("in-body") })),
    ...times(10, () => ({ type: "kill-worker", trap: trap(atStorage()) })),
    freeze(pastOurs, trap("in-body", "langgraph")),
    freeze(pastOurs, trap(atStorage(), "langgraph")),
    freeze(pastMastras, trap("in-body", "mastra")),
    // Frozen just anywhere, a worker could hold SQLite's one write lock and so freeze the other too.
    freeze(pastOurs, store === "sqlite" ? trap(atStorage()) : undefined),
    ...times(store === "postgres" ? 3 : 0, () => ({ type: "restart-database" })),
  ];
}
