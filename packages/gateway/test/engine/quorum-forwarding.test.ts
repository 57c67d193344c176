import { expect, it } from "vitest";
import { routing } from "./envelopes.ts";
import { ANA, APPROVE, newSqlite, OPERATOR, setUp } from "./harness.ts";

const ALIAS = { by: "ana+again@example.com" };

async function needingTwo() {
  const groups = { treasury: ["Cy@example.com"] };
  const { gateway, ask } = await setUp(newSqlite, { groups, operators: ["olga@example.com"] });
  return { gateway, question: await ask({ features: { routing, quorum: { count: 2 } } }) };
}

it("does not let an approver make up a quorum with a second address", async () => {
  const { gateway, question } = await needingTwo();
  await gateway.answer({ ...question, answer: APPROVE }, ANA);

  const forbidden = { code: "forbidden" };
  const forward = gateway.forward(question.id, { ...ANA, to: { users: [ALIAS.by] } });
  await expect(forward).rejects.toMatchObject(forbidden);
  await expect(gateway.answer({ ...question, answer: APPROVE }, ALIAS)).rejects.toMatchObject(
    forbidden,
  );
});

it.each([
  ["a member of a group", ANA, "cy@example.com"],
  ["an operator", ANA, "olga@example.com"],
  ["someone already asked", ANA, "ben@example.com"],
  ["anyone, by an operator", OPERATOR, "auditor@elsewhere.example"],
])("counts the vote after a forward to %s", async (_, from, by) => {
  const { gateway, question } = await needingTwo();
  await gateway.answer({ ...question, answer: APPROVE }, ANA);
  await gateway.forward(question.id, { ...from, to: { users: [by] } });
  expect(await gateway.answer({ ...question, answer: APPROVE }, { by })).toMatchObject({
    status: "answered",
  });
});
