import { announcerContract } from "@agent-wait/testing";
import type { SendMessageCommandInput } from "@aws-sdk/client-sqs";
import { expect, test } from "vitest";
import { createQueue, sqs, sqsAt } from "../../test/aws.ts";
import { created, FIFO_ID, inputsOf } from "../../test/fixtures.ts";
import { SqsAnnounce } from "./sqs-announce.ts";

for (const kind of ["standard", "fifo"] as const) {
  announcerContract({
    name: `SqsAnnounce on a ${kind} queue`,
    async build(options) {
      const queue = await createQueue(kind);
      const announcer = new SqsAnnounce(queue.url, { ...options, client: sqs });
      return { announcer, received: queue.bodies };
    },
    buildAt: (url, options) => ({
      announcer: new SqsAnnounce(`${url.origin}/1/queue`, { ...options, client: sqsAt(url) }),
    }),
  });
}

test("on FIFO, groups by thread and drops a republished question", async () => {
  const queue = await createQueue("fifo");
  const announcer = new SqsAnnounce(queue.url, { client: sqs });
  const envelope = created();
  await announcer.announce(envelope, "created");
  await announcer.announce({ ...envelope, event_id: "again" }, "created");

  expect(await queue.messages()).toMatchObject([
    { Attributes: { MessageGroupId: "order-1", MessageDeduplicationId: envelope.dedupe_key } },
  ]);
});

test("takes the group from `groupId`", async () => {
  const queue = await createQueue("fifo");
  const announcer = new SqsAnnounce(queue.url, { client: sqs, groupId: ({ tags }) => tags.team! });
  await announcer.announce(created({ tags: { team: "finance" } }), "created");

  expect(await queue.messages()).toMatchObject([{ Attributes: { MessageGroupId: "finance" } }]);
});

test("hashes ids that SQS would refuse, and keeps them apart", async () => {
  const announcer = new SqsAnnounce((await createQueue("fifo")).url, { client: sqs });
  const sent = inputsOf<SendMessageCommandInput>(sqs);
  const ids = [
    "with space",
    "bestellung-ä",
    "line\n",
    `${"x".repeat(128)}1`,
    `${"x".repeat(128)}2`,
  ];
  for (const id of [...ids, ...ids]) {
    await announcer.announce(created({ thread_id: id, question_id: id }), "created");
  }

  for (const field of ["MessageGroupId", "MessageDeduplicationId"] as const) {
    const values = sent().map((input) => input[field]);
    for (const value of values) expect(value).toMatch(FIFO_ID);
    expect(new Set(values).size).toBe(ids.length);
  }
});

test("sends a standard queue the body alone, in characters that SQS takes", async () => {
  const queue = await createQueue("standard");
  const sent = inputsOf<SendMessageCommandInput>(sqs);
  const envelope = created({ question: "\uFFFE \uFFFF \0 \uD800" });
  await new SqsAnnounce(queue.url, { client: sqs }).announce(envelope, "created");

  expect(sent()).toEqual([{ QueueUrl: queue.url, MessageBody: expect.stringMatching(/^[ -~]+$/) }]);
  expect(await queue.bodies()).toEqual([envelope]);
});

test("refuses an ARN in place of a URL", () => {
  expect(() => new SqsAnnounce("arn:aws:sqs:us-east-1:1:queue", { client: sqs })).toThrow(
    /queueUrl: Expected a queue's URL/,
  );
});
