import { describe, expect, it } from "vitest";
import { created, idsOf, inHours, resumed, routing, to } from "../envelopes.ts";
import { ANA, APPROVE, BEN, OPERATOR, REJECT, setUp, type NewStore } from "../harness.ts";

export function answering(newStore: NewStore) {
  describe("registering", () => {
    it("keeps the first envelope, and never reopens a closed question", async () => {
      const { gateway, story } = await setUp(newStore);
      const envelope = created({ expires_at: inHours(1) });
      const first = await gateway.register(envelope);
      const again = await gateway.register({ ...envelope, expires_at: inHours(9) });
      expect([first.created, again.created]).toEqual([true, false]);
      expect(again.question).toEqual(first.question);

      await gateway.answer({ ...idsOf(envelope), answer: APPROVE }, ANA);
      expect((await gateway.register(envelope)).question.status).toBe("answered");
      expect(await story(first.question)).toEqual(["asked", "answered"]);
    });

    it("remembers a resumed that outran its created", async () => {
      const { gateway } = await setUp(newStore);
      const envelope = created();
      await gateway.register(resumed(envelope));
      expect(await gateway.register(envelope)).toMatchObject({
        created: false,
        question: { status: "withdrawn" },
      });
      expect((await gateway.listQuestions()).items).toEqual([]);
    });

    it("withdraws a question whose run moved on", async () => {
      const { gateway, ask, read, claim } = await setUp(newStore);
      const q = await ask();
      await gateway.register(resumed(q.envelope, { answer: REJECT }));
      expect(await read(q)).toMatchObject({ status: "withdrawn", applied: { answer: REJECT } });
      await expect(gateway.answer({ ...q, answer: APPROVE }, ANA)).rejects.toMatchObject({
        code: "already_closed",
      });
      expect(await claim()).toEqual([]);
    });

    it("keeps an agent to its own questions", async () => {
      const { gateway, ask, read } = await setUp(newStore);
      const q = await ask();
      for (const envelope of [created(), { ...resumed(q.envelope), agent: null }]) {
        await expect(gateway.register(envelope, { agent: "other" })).rejects.toMatchObject({
          code: "forbidden",
        });
      }
      expect((await read(q)).status).toBe("open");
      const { question } = await gateway.register(created({ agent: null }), { agent: "python" });
      expect(question.agent).toBe("python");
    });

    it("stores NULs and lone surrogates faithfully, wherever they are", async () => {
      const odd = "a\0b\ud800'%";
      const { gateway, ask, read, claim } = await setUp(newStore, { groups: { [odd]: [odd] } });
      const q = await ask({
        thread_id: odd,
        question_id: odd,
        agent: odd,
        question: { [odd]: odd },
        tags: { [odd]: odd },
        features: { routing: { primary: to([], [odd]), secondary: null } },
      });
      expect((await read(q)).envelope).toEqual(q.envelope);
      const query = {
        viewer: { by: odd },
        agent: odd,
        thread_id: odd,
        tags: { [odd]: odd },
        search: odd,
      };
      expect((await gateway.listQuestions(query)).items).toHaveLength(1);
      expect((await gateway.listQuestions({ thread_id: "a\0b\ud801'%" })).items).toEqual([]);
      expect(await gateway.getQuestion(odd)).toBeNull();

      const answer = { action: "reject", reason: odd };
      await gateway.answer({ ...q, answer }, { by: odd, via: odd });
      const [delivery] = await claim(1, [odd]);
      expect(delivery!.body).toMatchObject({ thread_id: odd, answer, by: odd });
      expect(await gateway.source.extend({ ...delivery!, lease: odd })).toBe(false);
      await gateway.source.fail(delivery!, { reason: "error", retry: false, detail: odd });
      expect((await gateway.listFailures()).items).toMatchObject([{ detail: odd, target: odd }]);
      await expect(gateway.retry(odd, OPERATOR)).rejects.toMatchObject({ code: "not_found" });
    });
  });

  describe("answering", () => {
    it("takes the first answer, accepts its repeat and refuses another", async () => {
      const { gateway, ask, claim } = await setUp(newStore);
      const q = await ask();
      const first = await gateway.answer(
        { ...q, answer: APPROVE, by: "forged" },
        { by: "ANA@example.com", via: "slack" },
      );
      expect(await gateway.answer({ ...q, answer: APPROVE }, BEN)).toEqual({
        ...first,
        status: "repeated",
      });
      await expect(gateway.answer({ ...q, answer: REJECT }, BEN)).rejects.toMatchObject({
        code: "already_closed",
      });

      expect((await claim()).map(({ body }) => body)).toEqual([
        { ...idsOf(q.envelope), agent: "refunds", answer: APPROVE, by: ANA.by },
      ]);
      expect(await gateway.timeline(q)).toMatchObject([
        { type: "asked", by: null, via: "agent" },
        {
          type: "answered",
          by: ANA.by,
          via: "slack",
          operator: false,
          at: inHours(0),
          answer: APPROVE,
        },
      ]);
    });

    it("changes nothing when it refuses", async () => {
      const { gateway, ask, read, claim } = await setUp(newStore);
      const q = await ask({
        features: { routing, not_by: { users: ["BEN@example.com", "root"] } },
      });
      const before = await read(q);
      const refusals = [
        ["not_found", { ...q, question_id: "other", answer: APPROVE }, ANA],
        ["forbidden", { ...q, answer: APPROVE }, { by: "eve@example.com" }],
        ["forbidden", { ...q, answer: APPROVE }, BEN],
        ["forbidden", { ...q, answer: APPROVE }, OPERATOR],
        ["invalid_answer", { ...q, answer: { action: "maybe" } }, ANA],
        ["invalid_answer", { ...q, answer: APPROVE, valid_until: inHours(-1) }, ANA],
        ["invalid_request", { ...q, answer: APPROVE }, { by: " " }],
      ] as const;
      for (const [code, reply, actor] of refusals) {
        await expect(gateway.answer(reply, actor)).rejects.toMatchObject({ code });
      }
      await expect(gateway.forward(q, { ...ANA, to: to([BEN.by]) })).rejects.toMatchObject({
        code: "forbidden",
      });
      await expect(gateway.forward(q, { ...ANA, to: {} })).rejects.toMatchObject({
        code: "invalid_request",
      });
      expect(await read(q)).toEqual(before);
      expect(await claim()).toEqual([]);
    });

    it("routes to groups, then to the default, then to operators", async () => {
      const people = { groups: { finance: ["Ana@Example.com"] }, operators: ["Olga"] };
      const { gateway, ask, read, replica } = await setUp(newStore, people);
      const toGroup = await read(
        await ask({ features: { routing: { primary: to([], ["finance"]), secondary: null } } }),
      );
      const unrouted = await read(await ask({ features: {} }));
      const withDefault = await replica({ defaultRouting: { users: [BEN.by] } });
      const { question: defaulted } = await withDefault.register(created({ features: {} }));

      const allowed = [toGroup, unrouted, defaulted].map((question) =>
        [ANA.by, BEN.by, "olga"].filter((by) => gateway.mayAnswer(question, { by })),
      );
      expect(allowed).toEqual([[ANA.by, "olga"], ["olga"], [BEN.by, "olga"]]);
      await gateway.answer({ ...idsOf(unrouted.envelope), answer: APPROVE }, { by: "olga" });
      expect((await gateway.timeline(unrouted.id)).at(-1)).toMatchObject({ operator: true });
    });

    it("gives one outcome when 20 people answer at once on two replicas", async () => {
      const users = Array.from({ length: 20 }, (_, i) => `person-${i}`);
      const { gateway, ask, claim, story, replica } = await setUp(newStore);
      const other = await replica();
      const q = await ask({ features: { routing: { primary: to(users), secondary: null } } });
      const results = await Promise.allSettled(
        users.map((by, i) =>
          (i % 2 ? gateway : other).answer({ ...q, answer: { ...APPROVE, note: by } }, { by }),
        ),
      );
      expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
      expect(await story(q)).toEqual(["asked", "answered"]);
      expect(await claim()).toHaveLength(1);
    });

    it("counts distinct people on the same arguments toward a quorum", async () => {
      const { gateway, ask, read } = await setUp(newStore);
      const q = await ask({ features: { routing, quorum: { count: 2 } } });
      const edit = { ...APPROVE, args: { amount: 100 } };
      const statuses = [];
      for (const [answer, actor] of [
        [APPROVE, ANA],
        [APPROVE, { by: "ANA@example.com" }],
        [edit, BEN],
        [{ ...edit, note: "Agreed" }, ANA],
        [edit, BEN],
      ] as const) {
        statuses.push((await gateway.answer({ ...q, answer }, actor)).status);
      }
      expect(statuses).toEqual(["voted", "repeated", "voted", "answered", "repeated"]);
      expect(await read(q)).toMatchObject({ answer: edit, votes: [BEN, ANA] });
    });

    it("ends a quorum on one rejection", async () => {
      const { gateway, ask } = await setUp(newStore);
      const q = await ask({ features: { routing, quorum: { count: 3 } } });
      await gateway.answer({ ...q, answer: APPROVE }, ANA);
      const { question } = await gateway.answer({ ...q, answer: REJECT }, BEN);
      expect(question).toMatchObject({ status: "answered", answer: REJECT });
    });

    it("stamps valid_until, and drops a vote that has outlived it", async () => {
      const { gateway, ask, pass, claimOne } = await setUp(newStore);
      const q = await ask({ answer_ttl: "PT2H", features: { routing, quorum: { count: 2 } } });
      await gateway.answer({ ...q, answer: APPROVE }, ANA);
      await pass("PT3H");
      expect((await gateway.answer({ ...q, answer: APPROVE }, BEN)).status).toBe("voted");
      await pass("PT1H");
      await gateway.answer({ ...q, answer: APPROVE }, ANA);
      expect((await claimOne()).body).toMatchObject({ valid_until: inHours(5) });
    });

    it("lets a forward's recipient answer, and a cancellation reach the agent", async () => {
      const { gateway, ask, claimOne } = await setUp(newStore);
      const q = await ask();
      const cy = { by: "cy" };
      expect(await gateway.getQuestion(q, { viewer: cy })).toBeNull();
      await gateway.forward(q, { ...ANA, to: { users: ["Cy"] }, note: "Yours" });
      expect((await gateway.listQuestions({ viewer: cy })).items).toHaveLength(1);
      await gateway.cancel(q, { ...cy, reason: "Duplicate" });
      expect((await claimOne()).body).toMatchObject({
        cancelled: { reason: "Duplicate" },
        by: "cy",
      });
    });
  });

  describe("deadlines", () => {
    const escalating = {
      escalates_at: inHours(1),
      expires_at: inHours(2),
      features: { routing: { ...routing, secondary: to(["boss"]) } },
    };

    it("escalates, lets the primary still answer, and then applies the default", async () => {
      const { gateway, ask, pass, read, story, claimOne } = await setUp(newStore);
      const q = await ask({ ...escalating, default: REJECT, answer_ttl: 60 });
      expect(gateway.mayAnswer(await read(q), { by: "boss" })).toBe(false);
      await pass("PT1H");
      for (const viewer of [ANA, { by: "boss" }]) {
        expect((await gateway.listQuestions({ viewer, status: "open" })).items).toHaveLength(1);
      }
      await pass("PT1H");
      expect(await story(q)).toEqual(["asked", "escalated", "expired"]);
      expect((await claimOne()).body).toEqual({
        ...idsOf(q.envelope),
        agent: "refunds",
        answer: REJECT,
      });
    });

    it("stays open and overdue with no default, and reminds once for all that were missed", async () => {
      const { gateway, ask, pass, read, story } = await setUp(newStore);
      const q = await ask({
        ...escalating,
        features: { ...escalating.features, reminders: { every_seconds: 600 } },
      });
      await pass("P1D");
      expect(await story(q)).toEqual(["asked", "escalated", "overdue", "reminded"]);
      expect(await read(q)).toMatchObject({ status: "open", overdue: true });
      expect((await gateway.answer({ ...q, answer: APPROVE }, ANA)).status).toBe("answered");
    });

    it("works out the deadlines of an envelope that gives only a ttl", async () => {
      const { ask, read } = await setUp(newStore);
      const ttl = {
        seconds: 3600,
        on_expiry: "forward-to-secondary",
        default_response: null,
      } as const;
      const q = await ask({ features: { ...escalating.features, ttl } });
      expect(await read(q)).toMatchObject({ escalates_at: inHours(1), expires_at: inHours(2) });
    });

    it("refuses an answer after the deadline, even before the sweep", async () => {
      const { gateway, ask, clock, read } = await setUp(newStore);
      const q = await ask({ expires_at: inHours(1), default: REJECT });
      await clock.advance("PT1H");
      await expect(gateway.answer({ ...q, answer: APPROVE }, ANA)).rejects.toMatchObject({
        code: "already_closed",
      });
      expect(await read(q)).toMatchObject({ status: "expired", answer: REJECT });
    });

    it("fires each deadline missed while down exactly once, with two replicas racing", async () => {
      const { gateway, ask, clock, replica } = await setUp(newStore);
      await Promise.all(
        Array.from({ length: 230 }, () => ask({ expires_at: inHours(1), default: REJECT })),
      );
      await gateway.close();
      await clock.advance("P1D");

      const [back] = await Promise.all([
        replica({ background: true }),
        replica({ background: true }),
      ]);
      await expect
        .poll(() => back.metrics(), { timeout: 60_000 })
        .toMatchObject({ open_questions: 0, queued_messages: 230 });
      expect((await back.audit({ limit: 500 })).items).toHaveLength(460);
    });
  });
}
