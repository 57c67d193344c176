import { randomUUID } from "node:crypto";
import { inspect } from "node:util";
import { LIMITS, type Logger } from "@agent-wait/core";
import { expect } from "vitest";
import { casesFor, register, type Contract, type NamesIn } from "../suite/contract.ts";
import { announce, AnnouncerBench } from "./bench.ts";
import type { AnnouncerHarness } from "./harness.ts";
import { sample } from "./samples.ts";

const cases = casesFor<AnnouncerBench>();

const MARKUP = `Zoë 🧾 '); DROP TABLE questions; -- <b>"$1"</b> \${x} %s \\ \r\nX-Header: 1`;

const delivery = cases({
  async "a question arrives whole"(bench) {
    await bench.expectDelivers((await sample()).created);
  },

  async "a question with no policy arrives"(bench) {
    await bench.expectDelivers((await sample({ value: "Go on?", policy: {} })).created);
  },

  async "markup, quotes and line breaks stay text"(bench) {
    const policy = { tags: { team: MARKUP, "cost centre": "" } };
    await bench.expectDelivers((await sample({ value: { [MARKUP]: MARKUP }, policy })).created);
  },

  async "a NUL and half a surrogate pair in a question arrive"(bench) {
    await bench.expectDelivers((await sample({ value: "before \0 \uD83E after" })).created);
  },

  async "the largest question arrives"(bench) {
    const { created } = await sample({ value: "x".repeat(LIMITS.valueBytes - 2) });
    await bench.expectDelivers(created);
  },

  async "the longest ids arrive, and are told apart by their last byte"(bench) {
    const stem = `${randomUUID()} Zoë's #1/2 %`;
    const padding = "x".repeat(LIMITS.idBytes - Buffer.byteLength(stem) - 1);
    const [a, b] = [`${stem}${padding}a`, `${stem}${padding}b`];
    const first = await sample({ threadId: a, questionId: a });
    const second = await sample({ threadId: a, questionId: b });
    await bench.expectDelivers(first.created, second.created, first.resumed);
  },

  async "questions announced at once all arrive"(bench) {
    const threadId = randomUUID();
    const samples = await Promise.all(Array.from({ length: 12 }, () => sample({ threadId })));
    const envelopes = samples.map(({ created }) => created);
    const subject = await bench.build();
    expect(await announce(subject.announcer, ...envelopes)).toEqual([]);
    await bench.expectHolds(subject, envelopes);
  },

  async "the envelope is left as it was"(bench) {
    const { created } = await sample();
    const given = structuredClone(created);
    await (await bench.build()).announcer.announce(given, "created");
    expect(given).toEqual(created);
  },
});

const lifecycle = cases({
  async "a republished question is the same question"(bench) {
    const { created, republished } = await sample();
    await bench.expectDelivers(created, republished);
  },

  async "resumed closes its own question, and no other"(bench) {
    const threadId = randomUUID();
    const [first, second] = [await sample({ threadId }), await sample({ threadId })];
    await bench.expectDelivers(first.created, second.created, first.resumed, first.resumed);
  },

  async "a resumed with only ids closes the question, and erases nothing"(bench) {
    const { created, idsOnly } = await sample();
    await bench.expectDelivers(created, idsOnly);
  },

  async "a late created reopens nothing"(bench) {
    const { created, resumed, republished } = await sample();
    await bench.expectDelivers(created, resumed, republished);
  },

  async "a resumed for an unknown question is no failure, and makes no row"(bench) {
    await bench.expectDelivers((await sample()).resumed, (await sample()).idsOnly);
  },
});

const options = cases({
  async "name, required and timeoutMs are passed on"(bench) {
    const given = { name: "the desk", required: true, timeoutMs: 1234 };
    const { name, required, timeoutMs } = (await bench.build(given)).announcer;
    expect({ name, required, timeoutMs }).toEqual(given);
  },

  async "only limits the transitions"(bench) {
    const [first, second] = [await sample(), await sample()];
    const subject = await bench.build({ only: ["created"] });
    expect(subject.announcer.supports("resumed")).toBe(false);
    for (const envelope of [first.created, first.resumed, second.created]) {
      await announce(subject.announcer, envelope);
    }
    await bench.expectHolds(subject, [first.created, second.created]);
  },
});

const outages = cases({
  async "a dropped connection is reported"(bench) {
    const { created } = await sample();
    const { announcer } = await bench.outage("drops");
    expect(await announce(announcer, created)).toEqual([
      { announcer: announcer.name, envelope: created, error: expect.any(Error) },
    ]);
  },

  async "a target that never answers is reported"(bench) {
    const { announcer } = await bench.outage("hangs", { timeoutMs: 100 });
    expect(await announce(announcer, (await sample()).created)).toHaveLength(1);
  },

  async "a failure is not retried"(bench) {
    const { announcer, requests } = await bench.outage("drops", { timeoutMs: 30_000 });
    await announce(announcer, (await sample()).created);
    expect(requests()).toBe(1);
  },

  async "a failure is logged by its ids, without the question"(bench) {
    const lines: unknown[] = [];
    const keep = (...line: unknown[]): void => void lines.push(line);
    const logger: Logger = { debug: () => {}, info: keep, warn: keep, error: keep };
    const { created } = await sample({ value: "card 4242" });
    await announce((await bench.outage("drops", { logger })).announcer, created);
    const log = inspect(lines, { depth: null });
    expect(log).toContain(created.question_id);
    expect(log).not.toContain("card 4242");
  },
});

const groups = { delivery, lifecycle, options, outages };

/** The name of a case of `announcerContract`, or of a group of them. */
export type AnnouncerCase = NamesIn<typeof groups>;

/** Declares the vitest suite that holds an announcer to guarantees 4, 5 and 6. */
export function announcerContract(harness: AnnouncerHarness): void {
  register(announcerSuite(harness));
}

/** `patienceMs` is how long an envelope may take to show at the target. */
export function announcerSuite(
  harness: AnnouncerHarness,
  patienceMs?: number,
): Contract<AnnouncerBench> {
  return {
    title: `announcerContract: ${harness.name}`,
    groups,
    skip: harness.skip ?? {},
    bench: (defer) => new AnnouncerBench(harness, defer, patienceMs),
  };
}
