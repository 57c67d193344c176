import { parseEnvelope, silentLogger, type Outcome } from "@agent-wait/core";
import { expect, vi } from "vitest";
import { FailingAnnounce, InMemoryAnnounce } from "../../stubs/announcers.ts";
import { needed } from "../../suite/contract.ts";
import { frameworkCases } from "../bench.ts";
import { APPROVE, expectSameQuestions, firstOpen, REJECT } from "../replica.ts";
import { refund } from "../script.ts";

/** Guarantees 4 and 5: announcers cannot harm a run, and a question never moves. */
export const announcing = frameworkCases({
  async "the envelope carries the policy"(bench) {
    const correlation = { provider: "bank", id: "job-7" };
    const tags = { team: "finance" };
    const policy = { timeout: "P3D", answerTtl: "PT1H", default: REJECT, tags, correlation };
    const agent = await bench.replica({ policy }, { name: "refunds" });
    const question = await agent.park([[refund("A")]]);
    expect(parseEnvelope(JSON.stringify(question))).toEqual(question);
    expect(question).toMatchObject({
      type: "wait.created",
      thread_id: bench.thread,
      agent: "refunds",
      allowed_actions: ["approve", "reject"],
      asked_at: "2030-01-01T00:00:00Z",
      expires_at: "2030-01-04T00:00:00Z",
      answer_ttl: "PT1H",
      default: REJECT,
      tags,
      correlation,
    });
  },

  async "created and resumed are announced"(bench) {
    const agent = await bench.replica();
    const question = await agent.park([[refund("A")]]);
    await agent.answer(question, APPROVE, { by: "ana@example.com" });
    const { question_id } = question;
    const applied = { answer: APPROVE, by: "ana@example.com" };
    expect(agent.heard.events).toMatchObject([
      { transition: "created", envelope: { question_id, question: question.question } },
      { transition: "resumed", envelope: { question_id, applied } },
      // The repeated reply announces it again, in case a crash lost the first.
      { transition: "resumed", envelope: { question_id, question: null } },
    ]);
  },

  async "a republished question is the same question"(bench) {
    const first = await bench.replica({ policy: { timeout: "PT1H" } });
    const { open } = await first.start([[refund("A"), refund("B")]]);
    expect(open).not.toEqual([]);
    await bench.clock.advance("PT30M");

    const agent = await bench.replica({ policy: { timeout: "P3D", tags: { redeployed: "yes" } } });
    expectSameQuestions(await bench.idly(() => agent.pending()), open);
    expect(agent.heard.events).toEqual([]);
    await bench.idly(() => agent.publisher.republish(bench.thread));
    expectSameQuestions(agent.heard.envelopes("created"), open);

    // Answering one call replays the other, which `answerAll` checks has not moved.
    expect(await agent.answerAll(() => APPROVE)).toHaveLength(2);
  },

  async "publishInterrupts agrees with pending"(bench) {
    const agent = await bench.replica();
    const { result } = await agent.start([[refund("A"), refund("B")]]);
    const heard = new InMemoryAnnounce();
    const publish = needed(
      agent.subject.publishInterrupts?.bind(agent.subject),
      "publishInterrupts",
    );
    const { open } = await bench.idly(() => publish(result, bench.thread, { announce: [heard] }));
    expect(open).not.toEqual([]);
    expectSameQuestions(open, await agent.pending());
    expectSameQuestions(heard.envelopes("created"), open);
  },

  async "an announcer that throws or hangs is reported, and stops nothing"(bench) {
    const logger = { ...silentLogger, error: vi.fn() };
    const announce = [
      new FailingAnnounce({ name: "throws" }),
      new FailingAnnounce({ name: "hangs", hang: true, timeoutMs: 10 }),
    ];
    const agent = await bench.replica({}, { announce, logger });
    const failedIn = ({ undelivered }: Outcome) => undelivered.map(({ announcer }) => announcer);

    const parked = await agent.start([[refund("A")]]);
    expect(failedIn(parked)).toEqual(["throws", "hangs"]);
    expect(logger.error).toHaveBeenCalledTimes(2);
    expectSameQuestions(agent.heard.envelopes("created"), parked.open);
    expect(failedIn(await agent.answer(firstOpen(parked), APPROVE))).toEqual(["throws", "hangs"]);
    expect(bench.ran).toEqual(["A"]);
  },
});
