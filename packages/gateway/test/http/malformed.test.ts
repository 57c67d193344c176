import { findPostgres, isAvailable, startPostgres, type Postgres } from "@agent-wait/services";
import * as fc from "fast-check";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import type { GatewayDelivery, Page, Question } from "../../src/index.ts";
import { APPROVE, callerWith, refund, replyTo, serveApi } from "./support.ts";

const RUNS = { seed: 6, numRuns: 60 };
const POSTS = ["/v1/questions", "/v1/answers", "/v1/starts", "/v1/messages/claim"];

const awkward = fc.oneof(
  fc.constantFrom("\0", "\ud800", "\udfff", "\n", "\u202e", "😀", "é", "a"),
  fc.constantFrom("'", '"', "\\", "%", "_", "\\u0000", "$1", "__proto__"),
);
const text = fc.string({ unit: awkward, minLength: 1, maxLength: 6 });
// Through JSON once, since -0 is the one value that it does not carry.
const json = fc
  .jsonValue({ stringUnit: awkward, maxDepth: 3 })
  .map((value) => JSON.parse(JSON.stringify(value)) as unknown);
const extreme = fc.constantFrom(
  0,
  -1,
  0.5,
  2 ** 31,
  2 ** 53 - 1,
  1e300,
  "0001-01-01T00:00:00Z",
  "9999-12-31T23:59:59-23:59",
);
const inUrl = fc.oneof(
  text.map((each) => encodeURIComponent(each.toWellFormed())),
  fc.constantFrom(
    "%",
    "%ED%A0%80",
    "-1",
    "1e9",
    "9".repeat(30),
    "0".repeat(32),
    "0".repeat(45),
    "0000-01-01T00:00:00Z",
    `reply-${"0".repeat(32)}-1`,
  ),
);

/** `object` with the value at one of its paths replaced. */
function corrupt(object: object, pick: number, value: unknown): object {
  const copy = structuredClone(object);
  const places: [Record<string, unknown>, string][] = [];
  const visit = (node: unknown): void => {
    if (typeof node !== "object" || node === null) return;
    for (const [key, child] of Object.entries(node)) {
      places.push([node as Record<string, unknown>, key]);
      visit(child);
    }
  };
  visit(copy);
  const [parent, key] = places[pick % places.length]!;
  parent[key] = value;
  return copy;
}

let postgres: Postgres | undefined;
beforeAll(async () => {
  if (isAvailable("PostgreSQL", findPostgres())) postgres = await startPostgres({ fsync: "off" });
});
afterAll(() => postgres?.stop());

type Api = Awaited<ReturnType<typeof serveApi>>;

/** Checks a property on each store, and that it resolves to the same on all of them. */
async function onEveryStore<Input>(
  inputs: fc.Arbitrary<Input>,
  check: (api: Api, input: Input, run: number) => Promise<unknown>,
  numRuns = RUNS.numRuns,
) {
  const stores = ["sqlite::memory:", ...(postgres ? [await postgres.createDatabase()] : [])];
  const apis = await Promise.all(stores.map((store) => serveApi({ store, background: false })));
  let runs = 0;
  const property = fc.asyncProperty(inputs, async (input) => {
    const run = runs++;
    const [first, ...others] = await Promise.all(apis.map((api) => check(api, input, run)));
    for (const other of others) expect(other).toEqual(first);
  });
  await fc.assert(property, { ...RUNS, numRuns });
}

describe("is stored faithfully", () => {
  test("any text in a question, its ids, its tags and its answer", () =>
    onEveryStore(
      fc.tuple(text, json, json),
      async ({ operator }, [word, question, answer], run) => {
        const name = `${run}${word}`;
        const envelope = refund({
          thread_id: name,
          question_id: word,
          agent: name,
          question,
          allowed_actions: ["resume"],
          tags: { [name]: word },
          features: { routing: { primary: { users: [name], channels: [name] } } },
        });

        expect((await operator.post("/v1/questions", envelope)).status).toBe(201);
        expect((await operator.post("/v1/answers", replyTo(envelope, answer))).status).toBe(200);
        const stored = (await operator.post<Question>("/v1/questions/find", envelope)).body;
        expect(JSON.stringify([stored.envelope, stored.answer])).toBe(
          JSON.stringify([envelope, answer]),
        );
        const claimed = await operator.post<Page<GatewayDelivery>>("/v1/messages/claim", {
          agents: [name],
          wait_seconds: 0,
        });
        expect(claimed.body.items[0]?.body).toMatchObject({
          thread_id: name,
          question_id: word,
          answer,
        });
      },
    ));

  test("any text in a start, a failure, a note and a reason", () =>
    onEveryStore(fc.tuple(text, json), async ({ gateway, operator }, [word, input], run) => {
      const start = { thread_id: word, message_id: word, agent: `${run}${word}`, input };
      expect((await operator.post("/v1/starts", start)).status).toBe(201);
      const claimed = await operator.post<Page<GatewayDelivery>>("/v1/messages/claim", {
        agents: [start.agent],
        wait_seconds: 0,
      });
      const [held] = claimed.body.items;
      expect(held?.body).toEqual(start);
      await operator.post(`/v1/messages/${held!.id}/fail`, {
        ...held,
        failure: { reason: "error", retry: false, detail: word },
      });
      expect((await gateway.listFailures({ limit: 1 })).items).toMatchObject([
        { thread_id: word, target: start.agent, detail: word },
      ]);

      const { id } = (await gateway.register(refund())).question;
      await operator.post(`/v1/questions/${id}/forward`, {
        to: { users: [start.agent] },
        note: word,
      });
      await operator.post(`/v1/questions/${id}/cancel`, { reason: word });
      expect(await gateway.timeline(id)).toMatchObject([{}, { note: word }, { reason: word }]);
    }));
});

describe("is taken or refused with a 4xx, alike on every store", () => {
  const corruption = fc.tuple(fc.nat(), fc.oneof(json, text, extreme));

  test("an envelope with any one field corrupted", () =>
    onEveryStore(
      corruption,
      async ({ gateway, operator }, [pick, value], run) => {
        const envelope = refund({
          thread_id: `t${run}`,
          asked_at: "2030-01-01T00:00:00Z",
          escalates_at: "2130-01-01T00:00:00Z",
          expires_at: "2130-01-02T00:00:00Z",
          answer_ttl: 60,
          answer_schema: {
            type: "object",
            properties: { action: { type: "string", pattern: "e" } },
          },
          features: {
            routing: { primary: { users: ["a"] }, secondary: { channels: ["b"] } },
            ttl: { seconds: 60, on_expiry: "forward-to-secondary" },
            reminders: { every_seconds: 60 },
            quorum: { count: 1 },
            not_by: { users: ["c"] },
          },
        });
        const registered = await operator.post("/v1/questions", corrupt(envelope, pick, value));
        await gateway.runDue();
        const answered = await operator.post("/v1/answers", replyTo(envelope, APPROVE));
        expect([200, 201, 400]).toContain(registered.status);
        expect(answered.status).toBeLessThan(500);
        return [registered.status, answered.status];
      },
      400,
    ));

  test("any other body with any one field corrupted", () =>
    onEveryStore(corruption, async ({ gateway, operator }, [pick, value], run) => {
      const envelope = refund({ thread_id: `t${run}` });
      const path = `/v1/questions/${(await gateway.register(envelope)).question.id}`;
      const held = { lease: "lease", attempt: 1 };
      const failure = {
        reason: "invalid",
        retry: true,
        detail: "",
        issues: [{ path: [0], message: "" }],
      };
      const statuses = [];
      for (const [route, body] of Object.entries({
        [`${path}/forward`]: { to: { users: ["a"], channels: ["b"] }, note: "" },
        "/v1/answers": { ...replyTo(envelope, APPROVE), valid_until: null, cancelled: null },
        [`${path}/cancel`]: { reason: "" },
        "/v1/starts": { thread_id: "t", input: 1, message_id: "m", agent: "a" },
        "/v1/messages/m/extend": held,
        "/v1/messages/m/complete": { ...held, completion: { status: "ran" } },
        "/v1/messages/m/fail": { ...held, failure },
      })) {
        statuses.push((await operator.post(route, corrupt(body, pick, value))).status);
      }
      const claim = { ...corrupt({ agents: ["idle"], max: 1 }, pick, value), wait_seconds: 0 };
      statuses.push((await operator.post("/v1/messages/claim", claim)).status);
      expect(Math.max(...statuses)).toBeLessThan(500);
      return statuses;
    }));

  test("any cursor, limit, filter or time", () =>
    onEveryStore(inUrl, async ({ operator }, value) => {
      const queries = [
        ...["cursor", "limit", "status", "agent", "thread_id", "search", `tags[${value}]`].map(
          (name) => `questions?${name}`,
        ),
        ...["cursor", "since", "until"].map((name) => `audit?${name}`),
        ...["cursor", "question"].map((name) => `failures?${name}`),
      ];
      const replies = await Promise.all(
        queries.map((query) => operator.get(`/v1/${query}=${value}`)),
      );
      for (const { status } of replies) expect([200, 400]).toContain(status);
      return replies.map(({ status }) => status);
    }));
});

describe("is refused", () => {
  test("an unknown id, with 404", () =>
    onEveryStore(inUrl, async ({ operator }, id) => {
      const replies = await Promise.all([
        operator.get(`/v1/questions/${id}`),
        operator.get(`/v1/questions/${id}/timeline`),
        operator.post(`/v1/questions/${id}/cancel`, { reason: "No" }),
        operator.post(`/v1/questions/${id}/remind`),
        operator.post(`/v1/failures/${id}/retry`),
      ]);
      for (const { body } of replies)
        expect(body).toMatchObject({ status: 404, code: "not_found" });
    }));

  test("a wrong token, with 401", () => {
    const unit = fc.integer({ min: 0x20, max: 0xff }).map((code) => String.fromCharCode(code));
    return onEveryStore(fc.string({ unit }), async ({ gateway }, token) => {
      expect((await callerWith(gateway.fetch, token).post("/v1/questions", refund())).status).toBe(
        401,
      );
      expect((await gateway.listQuestions()).items).toEqual([]);
    });
  });

  const withQuestion = (literal: string) =>
    JSON.stringify(refund({ question: "?" })).replace('"?"', literal);

  test("bad JSON, bad UTF-8 and numbers that would be rounded, with 400", () => {
    const whole = withQuestion('"café"');
    const bodies = fc.oneof(
      fc.nat(whole.length - 1).map((length) => whole.slice(0, length)),
      fc.uint8Array({ minLength: 3 }),
      fc.constantFrom<unknown>(Buffer.from(whole, "latin1"), "null", "[]"),
      fc
        .constantFrom("1e999", "NaN", "9007199254740993", "-12345678901234567890")
        .map(withQuestion),
    );
    return onEveryStore(bodies, async ({ gateway, operator }, body) => {
      for (const path of POSTS) expect((await operator.post(path, body)).status).toBe(400);
      expect((await gateway.audit()).items).toEqual([]);
    });
  });

  test("what is too large or too deep, with 413 and the limit", () => {
    const values = fc.oneof(
      fc.constantFrom(246_000, 1_100_000).map((length) => `"${"x".repeat(length)}"`),
      fc.constantFrom(31, 34, 100_000).map((depth) => "[".repeat(depth) + "]".repeat(depth)),
    );
    return onEveryStore(
      values,
      async ({ gateway, operator }, value) => {
        const replies = await Promise.all([
          operator.post("/v1/questions", withQuestion(value)),
          operator.post("/v1/starts", `{"thread_id":"t","input":${value}}`),
          operator.post("/v1/answers", `{"thread_id":"t","question_id":"q","answer":${value}}`),
        ]);
        for (const { status, text: said } of replies) {
          expect([status, said]).toEqual([413, expect.stringMatching(/limit of \d+ (KiB|levels)/)]);
        }
        expect(await gateway.metrics()).toMatchObject({ open_questions: 0, queued_messages: 0 });
      },
      15,
    );
  });
});
