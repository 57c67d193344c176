import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { WaitPublisher, type Json, type Outcome } from "@agent-wait/core";
import { LangGraphAdapter } from "@agent-wait/framework-langgraph";
import { FakeClock } from "@agent-wait/testing";
import { expect, it } from "vitest";
import { claims } from "./claims.ts";

const clock = new FakeClock();
const publisher = new WaitPublisher(new LangGraphAdapter(claims), { announce: [], clock });

const claim = (customer: string, amount: number) =>
  publisher.handle({ thread_id: customer, input: { customer, amount } });
const reply = ({ open }: Outcome, answer: Json) =>
  publisher.resume({ ...open[0]!.reply_with, answer });
const asked = (type: string, channel: string, seconds: number) => [
  {
    content: { type },
    features: { routing: { primary: { channels: [channel] } }, ttl: { seconds } },
  },
];

it("sends a large claim to finance, then asks for a booking and a letter", async () => {
  const choice = await claim("Bo", 4200);
  expect(choice.open).toMatchObject(asked("choice", "finance", 4 * 3600));

  const form = await reply(choice, { selected: "credit" });
  expect(form.open).toMatchObject(asked("form", "accounts", 24 * 3600));
  expect(form.open[0]!.runtime?.state).toEqual({ customer: "Bo", remedy: "credit" });
  expect((await reply(form, { paid: 5000, costCentre: "returns" })).status).toBe("invalid");

  const draft = await reply(form, { paid: 4000, costCentre: "returns" });
  expect(draft.open[0]!.content).toMatchObject({
    draft: "Dear Bo, we have issued a credit of $4000.",
  });
  const { result } = await reply(draft, { edited_content: "Dear Bo" });
  expect(result).toMatchObject({ remedy: "credit", paid: 4000, letter: "Dear Bo" });
});

it("sends a small claim to support, and an unread draft as it is", async () => {
  const choice = await claim("Ana", 80);
  expect(choice.open).toMatchObject(asked("choice", "support", 24 * 3600));
  expect((await reply(choice, { selected: "decline" })).open).toMatchObject(
    asked("edit_draft", "support", 2 * 3600),
  );

  await clock.advance("PT2H");
  expect((await publisher.expire("Ana")).result?.letter).toBe(
    "Dear Ana, we cannot accept your claim.",
  );
});

it("runs as a script", async () => {
  const { stdout } = await promisify(execFile)(process.execPath, [
    join(import.meta.dirname, "main.ts"),
  ]);
  expect(stdout).toContain("refused: paid:");
  expect(stdout).toContain("sent: Dear Bo, we are sorry.");
});
