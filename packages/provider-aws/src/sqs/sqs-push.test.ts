import type { Message } from "@agent-wait/core";
import type { SendMessageCommandInput } from "@aws-sdk/client-sqs";
import { expect, test } from "vitest";
import { createQueue, sqs } from "../../test/aws.ts";
import { created, FIFO_ID, inputsOf, reply } from "../../test/fixtures.ts";
import { SqsPush } from "./sqs-push.ts";

test("sends one message for each id, in its thread's group", async () => {
  const queue = await createQueue("fifo");
  const target = new SqsPush(queue.url, { client: sqs });
  const [first, second] = [reply(created()), reply(created({ thread_id: "order-2" }))];
  for (const message of [first, first, second]) await target.push(message, { id: "1" });

  const messages = await queue.messages();
  expect(messages.map(({ Attributes }) => Attributes!.MessageGroupId!).sort()).toEqual([
    "order-1",
    "order-2",
  ]);
  expect(await queue.bodies()).toEqual(expect.arrayContaining([first, second]));
});

test("gives a start its id as `message_id`, unless it has one", async () => {
  const queue = await createQueue("fifo");
  const target = new SqsPush(queue.url, { client: sqs });
  await target.push({ thread_id: "t", input: 1 }, { id: "job-1" });
  await target.push({ thread_id: "t", input: 2, message_id: "mine" }, { id: "job-2" });

  expect(await queue.bodies()).toMatchObject([{ message_id: "job-1" }, { message_id: "mine" }]);
});

test("hashes a thread id that SQS would refuse as a group", async () => {
  const target = new SqsPush((await createQueue("fifo")).url, { client: sqs });
  const sent = inputsOf<SendMessageCommandInput>(sqs);
  await target.push({ thread_id: "order 1", input: 1 }, { id: "job ä" });

  const id = expect.stringMatching(FIFO_ID);
  expect(sent()).toMatchObject([{ MessageGroupId: id, MessageDeduplicationId: id }]);
});

test("refuses what is neither a start nor a reply, and sends nothing", async () => {
  const queue = await createQueue("standard");
  const push = new SqsPush(queue.url, { client: sqs }).push({ thread_id: "t" } as Message);

  await expect(push).rejects.toMatchObject({ code: "invalid_message" });
  expect(await queue.depth()).toBe(0);
});
