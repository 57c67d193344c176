import { expectTypeOf } from "vitest";
import { z } from "zod";
import type { Raisers } from "../gate/raise.ts";
import * as Content from "./builders.ts";

declare const raise: Raisers;
const prompt = "Which?";

const chosen = await raise.raiseInterrupt(
  "k",
  Content.choice({ prompt, options: ["a", { value: "b" }] }),
);
expectTypeOf(chosen.selected).toEqualTypeOf<"a" | "b">();

const some = await raise.raiseMultiChoice("k", { prompt, options: ["a", "b"] });
expectTypeOf(some.selected).toEqualTypeOf<readonly ("a" | "b")[]>();

const order = await raise.raiseRanking("k", { prompt, options: ["a", "b"] });
expectTypeOf(order.ranked).toEqualTypeOf<readonly ("a" | "b")[]>();

const batch = await raise.raiseBatchApproval("k", { prompt, items: ["x", "y"] });
expectTypeOf<keyof typeof batch.decisions>().toEqualTypeOf<"x" | "y">();

const values = await raise.raiseForm("k", { prompt, schema: z.object({ days: z.int() }) });
expectTypeOf(values).toEqualTypeOf<{ days: number }>();

const call = await raise.raiseToolCall("k", {
  name: "pay",
  args: { amount: 1 },
  editable: ["amount"],
});
expectTypeOf(call.args).toEqualTypeOf<{ amount?: number } | undefined>();

expectTypeOf((await raise.raiseApproval("k", { prompt })).decision).toEqualTypeOf<
  "approve" | "reject"
>();
