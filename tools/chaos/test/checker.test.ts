import { describe, expect, test } from "vitest";
import { check, RULES, type Violation } from "../src/checker/check.ts";
import type { Entry } from "../src/log.ts";
import { ITEMS, type Payment } from "../src/plan.ts";

type Item = Payment["item"];
type Rule = Violation["rule"];

const run = "r";
const worker = "worker-0.1";
const verdict = "approve 400";
const about = (item: Item) => ({ run, item, question: `q-${item}` });
const votersOf = (item: Item) => (item === "quorum" ? ["ana", "bo"] : ["ana"]);

const began = (item: Item, fields = {}): Entry => ({
  type: "body-began",
  process: worker,
  run,
  item,
  amount: 400,
  execution: item,
  key: `key-${item}`,
  ...fields,
});
const again = (fields = {}) => began("plain", { process: "worker-1.1", ...fields });
const kill = (process: string): Entry => ({ type: "fault-began", fault: "kill", process });
const handled = (status: string): Entry => ({
  type: "message-handled",
  process: worker,
  run,
  replayed: false,
  status,
});

/** One run in which each of the three payments is asked about, approved and made. */
const SOUND: Entry[] = [
  { type: "start-acknowledged", run },
  { type: "run-began", process: worker, run },
  ...ITEMS.flatMap((item): Entry[] => [
    { type: "asked", ...about(item), amount: 400, expiresAt: null },
    ...votersOf(item).flatMap((by, index, all): Entry[] => [
      { type: "reply-sent", ...about(item), by, verdict },
      {
        type: "reply-acknowledged",
        ...about(item),
        by,
        verdict,
        status: index === all.length - 1 ? "answered" : "counted",
      },
    ]),
    began(item),
    { type: "body-ended", process: worker, run, execution: item },
    { type: "result-stored", process: worker, run, execution: item },
  ]),
  { type: "run-ended", process: worker, run },
  ...ITEMS.map((item): Entry => ({
    type: "question-left",
    ...about(item),
    status: "answered",
    verdict,
    delivery: "confirmed",
    closedAt: 0,
    trail: ["asked", "answered", "resumed"],
    voters: votersOf(item),
  })),
  { type: "thread-left", run, status: "finished", open: [] },
];

/** The sound log, with the first entry that has these fields replaced by what `edit` gives. */
function edited(fields: object, edit: (entry: Entry) => Entry[]): Entry[] {
  const index = SOUND.findIndex((entry) => expect.objectContaining(fields).asymmetricMatch(entry));
  expect(index).not.toBe(-1);
  return SOUND.toSpliced(index, 1, ...edit(SOUND[index]!));
}
const without = (fields: object) => edited(fields, () => []);
const changed = (fields: object, to: object) => edited(fields, (entry) => [{ ...entry, ...to }]);
const after = (fields: object, ...added: Entry[]) => edited(fields, (entry) => [entry, ...added]);

const judge = (entries: Entry[]) =>
  check(entries.map((entry, index) => ({ ...entry, at: 0, line: index + 1 })));

const BREACHES: Record<Rule, Record<string, () => Entry[]>> = {
  "no body runs without its approval": {
    "nobody approved": () => without({ type: "reply-sent" }),
    "an outsider approved": () => changed({ type: "reply-sent" }, { by: "mallory" }),
    "a quorum was one short": () => without({ type: "reply-sent", by: "bo" }),
    "another amount was paid": () => changed({ type: "body-began" }, { amount: 900 }),
    "the outcome is a rejection": () => changed({ type: "question-left" }, { verdict: "reject" }),
  },
  "no acknowledged start is lost": { "it never began": () => without({ type: "run-began" }) },
  "no acknowledged answer is lost": {
    "the vote is gone": () => changed({ type: "question-left" }, { voters: [] }),
    "it never reached the agent": () => changed({ type: "question-left" }, { delivery: "queued" }),
    "the body never ran": () => without({ type: "body-began" }),
  },
  "no start runs twice": {
    "with no fault": () => after({ type: "run-began" }, SOUND[1]!),
    "after parking, even after a kill": () => after({ type: "asked" }, kill(worker), SOUND[1]!),
  },
  "no question has two outcomes": {
    "two replies won": () => changed({ status: "counted" }, { status: "answered" }),
    "someone saw another": () =>
      after(
        { type: "body-ended" },
        { type: "outcome-seen", ...about("plain"), status: "cancelled", verdict: "cancel" },
      ),
    "it was answered past its deadline": () => changed({ type: "asked" }, { expiresAt: -1 }),
  },
  "no run is left parked unannounced": {
    "nobody heard": () => changed({ type: "thread-left" }, { open: ["q-silent"] }),
  },
  "each approved call has one idempotency key": {
    "the key changed": () => after({ type: "body-began" }, kill(worker), again({ key: "other" })),
    "two calls share one": () => changed({ type: "body-began" }, { key: "key-timed" }),
  },
  "a body runs again only after a fault in its crash window": {
    "there was no fault": () => after({ type: "body-began" }, again()),
    "another worker was killed": () => after({ type: "body-began" }, kill("worker-1.0"), again()),
    "a gateway was killed, and no lease lost": () =>
      after({ type: "body-began" }, kill("gateway-0.1"), handled("threw"), again()),
    "a lease was lost, and no gateway killed": () =>
      after({ type: "body-began" }, handled("lease-lost"), again()),
    "the result was stored": () => after({ type: "result-stored" }, kill(worker), again()),
  },
  "every run finishes": {
    "it is still parked": () => changed({ type: "thread-left" }, { status: "parked" }),
    "a body was cut short": () => without({ type: "body-ended" }),
    "work was left": () => [...SOUND, { type: "never-settled", detail: "" }],
  },
  "no process exits by itself": {
    "one did": () => [...SOUND, { type: "exited-unbidden", process: worker }],
  },
};

test("a sound log passes", () => {
  expect(judge(SOUND)).toEqual({ violations: [], reruns: [] });
});

test.each([
  [worker, [kill(worker)]],
  ["gateway-0.1", [kill("gateway-0.1"), handled("lease-lost")]],
])("a body cut short by the death of %s may run again, and is counted", (process, fault) => {
  const { violations, reruns } = judge(after({ type: "body-began" }, ...fault, again()));
  expect(violations).toEqual([]);
  expect(reruns).toMatchObject([{ cause: { fault: "kill", process } }]);
});

describe.each(RULES)("%s", (rule) => {
  test.each(Object.entries(BREACHES[rule]))("fails when %s", (_, log) => {
    expect(judge(log()).violations.map((violation) => violation.rule)).toContain(rule);
  });
});
