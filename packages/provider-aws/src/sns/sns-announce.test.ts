import type { Envelope } from "@agent-wait/core";
import { announcerContract } from "@agent-wait/testing";
import { SNSClient, type PublishCommandInput } from "@aws-sdk/client-sns";
import { expect, test } from "vitest";
import { config, createTopic, sns } from "../../test/aws.ts";
import { created, FIFO_ID, inputsOf, resumed, spyLogger } from "../../test/fixtures.ts";
import { SnsAnnounce } from "./sns-announce.ts";

for (const kind of ["standard", "fifo"] as const) {
  announcerContract({
    name: `SnsAnnounce on a ${kind} topic`,
    async build(options) {
      const topic = await createTopic(kind);
      const announcer = new SnsAnnounce(topic.arn, { ...options, client: sns });
      return { announcer, received: (await topic.subscribe()).bodies };
    },
    buildAt: (url, options) => ({
      announcer: new SnsAnnounce("arn:aws:sns:us-east-1:123456789012:questions", {
        ...options,
        client: new SNSClient(config(url)),
      }),
    }),
  });
}

/** Announces, checks that the whole envelope arrives, and gives what was sent beside it. */
async function publish(envelope: Envelope) {
  const topic = await createTopic("standard");
  const queue = await topic.subscribe();
  const logger = spyLogger();
  const sent = inputsOf<PublishCommandInput>(sns);
  const announcer = new SnsAnnounce(topic.arn, { client: sns, logger, timeoutMs: 60_000 });

  expect(await announcer.announce(envelope, "created")).toEqual([]);
  expect(await queue.bodies()).toEqual([envelope]);
  const [input] = sent();
  const entries = Object.entries(input!.MessageAttributes!);
  return {
    input: input!,
    attributes: Object.fromEntries(entries.map(([name, value]) => [name, value.StringValue])),
    warned: logger.warn.mock.calls.flatMap(([{ omitted }]) =>
      omitted.map(({ name }: { name: string }) => name),
    ),
  };
}

test("lets a filter policy route on tags and on the transition", async () => {
  const topic = await createTopic("standard");
  const finance = await topic.subscribe({ team: ["finance"], transition: ["created"] });
  const announcer = new SnsAnnounce(topic.arn, { client: sns });
  const theirs = created({ tags: { team: "finance" } });
  await announcer.announce(theirs, "created");
  await announcer.announce(resumed(theirs), "resumed");
  await announcer.announce(created({ tags: { team: "legal" } }), "created");

  expect(await finance.bodies()).toEqual([theirs]);
});

test("sends the subject and attributes that the Python package does", async () => {
  const { input, attributes, warned } = await publish(created({ tags: { "a.b-c_d": "größe" } }));

  expect(input.Subject).toBe("wait.created");
  expect(input.MessageGroupId).toBeUndefined();
  expect(attributes).toEqual({ transition: "created", thread_id: "order-1", "a.b-c_d": "größe" });
  expect(warned).toEqual([]);
});

test("keeps in the body, with a warning, each tag that cannot be an attribute", async () => {
  const names = [
    "transition",
    "thread_id",
    "",
    "a b",
    "ä",
    ".a",
    "a.",
    "a..b",
    "AWS.x",
    "amazon.x",
  ];
  const tags = {
    ...Object.fromEntries([...names, "n".repeat(257)].map((name) => [name, "x"])),
    empty: "",
    control: "\u0001",
  };
  const { attributes, warned } = await publish(created({ tags: { ...tags, team: "finance" } }));

  expect(attributes).toEqual({ transition: "created", thread_id: "order-1", team: "finance" });
  expect(warned).toEqual(Object.keys(tags));
});

test("sends at most ten attributes, taking tags in their order", async () => {
  const tags = Object.fromEntries("jihgfedcba".split("").map((name) => [name, "x"]));
  const { attributes, warned } = await publish(created({ tags }));

  expect(Object.keys(attributes)).toHaveLength(10);
  expect(warned).toEqual(["b", "a"]);
});

test("leaves out an attribute that would make the message too large", async () => {
  const tags = { bulky: "ä".repeat(20_000), team: "finance" };
  const { attributes, warned } = await publish(created({ question: "x".repeat(200_000), tags }));

  expect(Object.keys(attributes)).toEqual(["transition", "thread_id", "team"]);
  expect(warned).toEqual(["bulky"]);
});

test("on FIFO, groups by thread, deduplicates, and hashes ids that SNS would refuse", async () => {
  const topic = await createTopic("fifo");
  const sent = inputsOf<PublishCommandInput>(sns);
  const plain = created();
  const announcer = new SnsAnnounce(topic.arn, { client: sns });
  await announcer.announce(plain, "created");
  await announcer.announce(created({ thread_id: "a b", question_id: "ä" }), "created");
  await new SnsAnnounce(topic.arn, { client: sns, groupId: () => "all" }).announce(
    plain,
    "created",
  );

  const id = expect.stringMatching(FIFO_ID);
  expect(sent()).toMatchObject([
    { MessageGroupId: "order-1", MessageDeduplicationId: plain.dedupe_key },
    { MessageGroupId: id, MessageDeduplicationId: id },
    { MessageGroupId: "all" },
  ]);
});

test("refuses a name in place of an ARN", () => {
  expect(() => new SnsAnnounce("questions", { client: sns })).toThrow(/Expected a topic's ARN/);
});
