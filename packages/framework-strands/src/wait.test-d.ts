import { tool } from "@strands-agents/sdk";
import { expectTypeOf } from "vitest";
import { z } from "zod";
import { wait } from "./wait.ts";

const refund = tool({
  name: "refund",
  inputSchema: z.object({ amount: z.number() }),
  callback: () => "paid",
});

const gated = wait(
  {
    when: (args) => expectTypeOf(args).toEqualTypeOf<{ amount: number }>(),
    show: ({ amount }) => amount.toFixed(2),
    editable: ["amount"],
  },
  refund,
);
expectTypeOf(gated).toEqualTypeOf(refund);

// @ts-expect-error -- the tool has no such argument
wait({ editable: ["currency"] }, refund);
