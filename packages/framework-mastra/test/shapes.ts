import { createStep, type AnyWorkflow } from "@mastra/core/workflows";
import { anything, flow, type Stage } from "./stage.ts";

// The shapes that a workflow can take, each with the questions that it asks.

interface Shape {
  readonly build: (stage: Stage) => AnyWorkflow;
  readonly input: unknown;
  /** How many questions are open after the start. */
  readonly atFirst: number;
  readonly asks: readonly string[];
}

const A = { order: "A" };
const orders = (names: string) => names.split("").map((order) => ({ order }));
const always = async () => true;
const never = async () => false;
const passOn = (id: string) => createStep({ id, ...anything, execute: async (c) => c.inputData });

export const shapes: Record<string, Shape> = {
  "steps in a row, one with a dot in its id": {
    build: (s) => flow("outer").then(s.step("a.b")).then(s.step("c")).commit(),
    input: A,
    atFirst: 1,
    asks: ["a.b:A", "c:A"],
  },
  parallel: {
    build: (s) =>
      flow("outer")
        .parallel([s.step("a"), passOn("free"), s.step("b")])
        .commit(),
    input: A,
    atFirst: 2,
    asks: ["a:A", "b:A"],
  },
  branch: {
    build: (s) =>
      flow("outer")
        .branch([
          [always, s.step("a")],
          [never, s.step("skipped")],
          [always, s.step("b")],
        ])
        .commit(),
    input: A,
    atFirst: 2,
    asks: ["a:A", "b:A"],
  },
  "a workflow that begins with a workflow, twice over": {
    build: (s) => {
      const around = (id: string, inner: AnyWorkflow) => flow(id).then(inner).commit();
      const innermost = flow("innermost").then(s.step("a")).then(s.step("b")).commit();
      return around("outer", around("middle", around("inner", innermost)));
    },
    input: A,
    atFirst: 1,
    asks: ["a:A", "b:A"],
  },
  "branch of workflows, in a loop": {
    build: (s) => {
      const arm = (id: string) => flow(`arm-${id}`).then(s.step(id)).commit();
      const inner = flow("inner")
        .map(async () => A)
        .branch([
          [always, arm("a")],
          [always, arm("b")],
        ])
        .commit();
      return flow("outer")
        .dountil(inner, async (c) => c.iterationCount >= 2)
        .commit();
    },
    input: A,
    atFirst: 2,
    asks: ["a:A", "a:A", "b:A", "b:A"],
  },
  "branch of gated tools": {
    build: (s) =>
      flow("outer")
        .branch([
          [always, createStep(s.tool("a"))],
          [always, createStep(s.tool("b"))],
        ])
        .commit(),
    input: A,
    atFirst: 2,
    asks: ["a:A", "b:A"],
  },
  "branch in a nested workflow, with a workflow for an arm": {
    build: (s) =>
      flow("outer")
        .then(
          flow("inner")
            .branch([
              [always, flow("arm").then(s.step("a")).commit()],
              [always, s.step("b")],
              [always, s.step("c")],
            ])
            .commit(),
        )
        .commit(),
    input: A,
    atFirst: 3,
    asks: ["a:A", "b:A", "c:A"],
  },
  "parallel in a nested workflow": {
    build: (s) =>
      flow("outer")
        .then(
          flow("inner")
            .parallel([s.step("a"), s.step("b"), s.step("c")])
            .commit(),
        )
        .commit(),
    input: A,
    atFirst: 3,
    asks: ["a:A", "b:A", "c:A"],
  },
  "foreach over identical items": {
    build: (s) => flow("outer").foreach(s.step("a")).commit(),
    input: orders("AAA"),
    atFirst: 1,
    asks: ["a:A", "a:A", "a:A"],
  },
  "foreach with concurrency": {
    build: (s) => flow("outer").foreach(s.step("a"), { concurrency: 2 }).commit(),
    input: orders("ABCD"),
    atFirst: 2,
    asks: ["a:A", "a:B", "a:C", "a:D"],
  },
  "foreach in a nested workflow": {
    build: (s) =>
      flow("outer")
        .then(flow("inner").foreach(s.step("a.b"), { concurrency: 2 }).commit())
        .commit(),
    input: orders("ABCD"),
    atFirst: 2,
    asks: ["a.b:A", "a.b:B", "a.b:C", "a.b:D"],
  },
  "foreach over a nested workflow": {
    build: (s) =>
      flow("outer")
        .foreach(flow("inner").then(s.step("a")).commit(), { concurrency: 2 })
        .commit(),
    input: orders("ABC"),
    atFirst: 2,
    asks: ["a:A", "a:B", "a:C"],
  },
  "foreach in a foreach": {
    build: (s) =>
      flow("outer")
        .foreach(flow("inner").foreach(s.step("a"), { concurrency: 2 }).commit(), {
          concurrency: 2,
        })
        .commit(),
    input: [orders("AB"), orders("CD")],
    atFirst: 4,
    asks: ["a:A", "a:B", "a:C", "a:D"],
  },
  loop: {
    build: (s) =>
      flow("outer")
        .dountil(s.step("a"), async ({ iterationCount }) => iterationCount >= 3)
        .commit(),
    input: A,
    atFirst: 1,
    asks: ["a:A", "a:A", "a:A"],
  },
  "loop over a nested workflow": {
    build: (s) =>
      flow("outer")
        .dountil(flow("inner").then(s.step("a")).commit(), async (c) => c.iterationCount >= 2)
        .commit(),
    input: A,
    atFirst: 1,
    asks: ["a:A", "a:A"],
  },
  "a gated tool as the step of a foreach": {
    build: (s) =>
      flow("outer")
        .foreach(createStep(s.tool("a")), { concurrency: 2 })
        .commit(),
    input: orders("AAB"),
    atFirst: 2,
    asks: ["a:A", "a:A", "a:B"],
  },
};
