import { expect, test } from "vitest";
import { z } from "zod";
import { thrownBy } from "../../test/helpers.ts";
import { contentRules } from "../question/ask.ts";
import { checkAnswer, verdictOf } from "../wire/answer.ts";
import * as Content from "./builders.ts";

const prompt = "Which?";
const options = ["a", "b", { value: "c", label: "Sea" }] as const;

test.each([
  [
    Content.approval({ prompt }),
    { decision: "approve" },
    "approve",
    [{ decision: "yes" }, { action: "approve" }],
  ],
  [
    Content.toolCall({ name: "pay", args: { n: 1, to: "x" }, editable: ["n"] }),
    { action: "approve", args: { n: 2 } },
    "approve",
    [{ action: "approve", args: { to: "y" } }, { action: "skip" }],
  ],
  [
    Content.batchApproval({ prompt, items: ["a", "b"] }),
    { decisions: { a: "approve", b: "reject" } },
    null,
    [{ decisions: { a: "approve" } }, { decisions: { a: "approve", b: "approve", c: "approve" } }],
  ],
  [
    Content.typeToConfirm({ prompt, phrase: "drop" }),
    { decision: "reject" },
    "reject",
    [{ decision: "approve" }, { decision: "approve", typed: "Drop" }],
  ],
  [
    Content.choice({ prompt, options }),
    { selected: "c" },
    null,
    [{ selected: "Sea" }, { selected: ["a"] }],
  ],
  [
    Content.multiChoice({ prompt, options, min: 1, max: 2 }),
    { selected: ["a", "c"] },
    null,
    [{ selected: [] }, { selected: ["a", "a"] }, { selected: ["a", "b", "c"] }],
  ],
  [
    Content.ranking({ prompt, options }),
    { ranked: ["c", "a", "b"] },
    null,
    [{ ranked: ["a", "b"] }, { ranked: ["a", "a", "b"] }],
  ],
  [Content.text({ prompt, maxLength: 3 }), { text: "abc" }, null, [{ text: "" }, { text: "abcd" }]],
  [
    Content.form({ prompt, schema: z.object({ n: z.int().min(1) }) }),
    { n: 1 },
    null,
    [{}, { n: 0 }, { n: 1.5 }],
  ],
  [Content.editDraft({ prompt, draft: "Hi" }), { edited_content: "" }, null, [{ text: "Hi" }]],
])("content %# takes its own answer and no other", (content, good, verdict, bad) => {
  // As another process would have them.
  const rules = JSON.parse(JSON.stringify(contentRules(content)));
  expect(checkAnswer(rules, good)).toEqual([]);
  expect(verdictOf(rules, good)).toBe(verdict);
  for (const answer of [...bad, null]) expect(checkAnswer(rules, answer)).not.toEqual([]);
});

test("a form is read with its real schema, for rules and defaults that JSON Schema cannot apply", async () => {
  const schema = z
    .object({ from: z.number(), to: z.number().default(10) })
    .refine(({ from, to }) => from < to, { path: ["to"], error: "Must be later" });
  const form = Content.form({ prompt, schema });
  expect(await form.read({ from: 1 })).toEqual({ ok: true, value: { from: 1, to: 10 } });
  expect(await form.read({ from: 11 })).toEqual({
    ok: false,
    issues: [{ path: ["to"], message: "Must be later" }],
  });
});

test.each([
  [() => Content.choice({ prompt, options: [] }), /options: Too small/],
  [() => Content.ranking({ prompt, options: ["a", "a"] }), /a value of its own/],
  [() => Content.multiChoice({ prompt, options, min: 4 }), /min: .*0 to 3/],
  [() => Content.approval({ prompt: "" }), /prompt: /],
  [() => Content.text({ prompt, maxlength: 3 } as never), /maxlength: No such field/],
  [() => Content.form({ prompt, schema: z.string() }), /must describe an object/],
  [
    () => Content.form({ prompt, schema: { "~standard": { validate: (value) => ({ value }) } } }),
    /Pass `jsonSchema`/,
  ],
])("a bad question fails where it is written (%#)", (build, why) => {
  expect(thrownBy(build)).toMatchObject({
    code: "invalid_content",
    message: expect.stringMatching(why),
  });
});
