import { expect } from "vitest";
import { frameworkCases, type FrameworkBench } from "../bench.ts";
import { APPROVE, expectSameQuestions, replyTo } from "../replica.ts";
import { refund } from "../script.ts";

/** Each of these starts one real process. */
export const processes = frameworkCases({
  async "a new process republishes the same question, and resumes it"(bench) {
    const agent = await bench.replica({ policy: { timeout: "PT1H" } });
    const question = await agent.park([[refund("A")]]);
    const reply = replyTo(question, APPROVE);
    const { republished, status } = await bench.inChild(reply);
    expectSameQuestions(republished, [question]);
    expect(status).toBe("ran");
    await agent.expectStale(reply);
    expect(bench.ran).toEqual(["A"]);
    await agent.expectFinished();
  },

  async "kill -9 inside the body: it runs again, with the same idempotency key"(bench) {
    await killThenRedeliver(bench, "inBody");
    expect(bench.ran).toEqual(["A", "A"]);
    const [first, second] = bench.runs;
    expect(second).toEqual(first);
  },

  async "kill -9 just after the body: it does not run again"(bench) {
    await killThenRedeliver(bench, "inModel");
    expect(bench.ran).toEqual(["A"]);
  },
});

async function killThenRedeliver(
  bench: FrameworkBench,
  killAt: "inBody" | "inModel",
): Promise<void> {
  const question = await (await bench.replica()).park([[refund("A")]]);
  const reply = replyTo(question, APPROVE, { by: "ana@example.com" });
  await expect(bench.inChild(reply, killAt)).rejects.toMatchObject({ signal: "SIGKILL" });
  expect(bench.ran).toEqual(["A"]);

  const agent = await bench.replica();
  expect((await agent.takeOver(reply)).status).toBe("ran");
  await agent.expectStale(reply);
  expect(bench.modelSaw).toContain("refund A done");
  await agent.expectFinished();
}
