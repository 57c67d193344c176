import { silentLogger, Worker, type Agent } from "@agent-wait/core";
import { createGateway } from "@agent-wait/gateway";
import { FakeClock } from "@agent-wait/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import {
  createSqsHandler,
  DynamoDbAnnounce,
  DynamoDbLock,
  DynamoDbQuestions,
  SnsAnnounce,
  SqsPush,
  SqsSource,
  sweepOverdue,
} from "../src/index.ts";
import * as aws from "./aws.ts";
import { refundAgent, reply } from "./fixtures.ts";

/** Gives a function that resolves once the agent has emptied the queue. */
type Host = (queue: aws.Queue, agent: Agent) => () => Promise<void>;

const worker: Host = (queue, agent) => {
  const source = new SqsSource(queue.url, { client: aws.sqs, waitSeconds: 1, retrySeconds: 1 });
  const running = new Worker(source, [agent]);
  running.start();
  onTestFinished(() => running.stop());
  return () => expect.poll(queue.depth, aws.PATIENTLY).toBe(0);
};

const lambda: Host = (queue, agent) => () =>
  queue.deliverTo(createSqsHandler(agent, { client: aws.sqs }));

describe.each([
  ["a Lambda handler on a FIFO queue", lambda, "fifo"],
  ["a worker on a FIFO queue", worker, "fifo"],
  ["a worker on a standard queue, with a lock", worker, "standard"],
] as const)("%s", (_, host, kind) => {
  async function deploy() {
    const clock = new FakeClock();
    const table = await aws.createTable();
    const topic = await aws.createTopic("standard");
    const queue = await aws.createQueue(kind);
    const patient = { timeoutMs: 60_000, required: true };
    const announce = [
      new SnsAnnounce(topic.arn, { ...patient, client: aws.sns }),
      new DynamoDbAnnounce(table.name, { ...patient, client: aws.dynamodb }),
    ];
    const lock =
      kind === "fifo" ? undefined : new DynamoDbLock(table.name, { client: aws.dynamodb });
    const { agent, body } = refundAgent(
      { announce, lock, clock },
      { timeout: "P3D", default: { action: "reject" }, tags: { team: "finance" } },
    );
    const finance = await topic.subscribe({ team: ["finance"], transition: ["created"] });
    const legal = await topic.subscribe({ team: ["legal"] });
    const inbound = new SqsPush(queue.url, { client: aws.sqs });
    const questions = new DynamoDbQuestions(table.name, { client: aws.dynamodb, clock });
    const drained = host(queue, agent);

    await inbound.push({ thread_id: "order 1", input: 400 });
    await drained();
    expect(await table.items()).toMatchObject([{ status: { S: "open" } }]);
    return { clock, table, body, finance, legal, inbound, questions, drained };
  }

  test("starts, parks, tells the right team, resumes once and closes the row", async () => {
    const { table, body, finance, legal, inbound, questions, drained } = await deploy();
    const [question] = await finance.bodies();
    expect((await questions.open()).items).toMatchObject([{ envelope: question }]);
    expect(body).not.toHaveBeenCalled();

    await inbound.push(reply(question!));
    await inbound.push(reply(question!));
    await drained();

    expect(body.mock.calls).toEqual([[{ amount: 400 }, "order 1"]]);
    expect(await table.items()).toMatchObject([{ status: { S: "closed" } }]);
    expect(await legal.bodies()).toEqual([]);
  });

  test("applies the default once it is overdue, and no answer after that", async () => {
    const { clock, table, body, finance, inbound, questions, drained } = await deploy();
    expect(await sweepOverdue(questions, inbound)).toMatchObject({ sent: 0 });
    await clock.advance("P3D");
    expect(await sweepOverdue(questions, inbound)).toMatchObject({ sent: 1 });
    await drained();
    await inbound.push(reply((await finance.bodies())[0]!));
    await drained();

    expect(body).not.toHaveBeenCalled();
    expect(await table.items()).toMatchObject([
      { status: { S: "closed" }, applied: { M: { answer: { M: { action: { S: "reject" } } } } } },
    ]);
  });
});

test("a gateway pushes a start and its answer to a Lambda handler, which confirms them", async () => {
  const queue = await aws.createQueue("fifo");
  const gateway = await createGateway({
    store: "sqlite::memory:",
    push: { refunds: new SqsPush(queue.url, { client: aws.sqs }) },
    background: false,
    logger: silentLogger,
  });
  onTestFinished(() => gateway.close());
  const { agent, body } = refundAgent({ announce: [gateway.announcer] }, { users: ["ana"] });
  const drained = lambda(queue, agent);
  const question = async () => (await gateway.listQuestions()).items[0]!;

  await gateway.startRun({ agent: "refunds", thread_id: "order 1", input: 400 });
  await gateway.runDue();
  await drained();
  await gateway.answer(reply((await question()).envelope), { by: "ana" });
  await gateway.runDue();
  expect((await question()).delivery).toMatchObject({ status: "unconfirmed" });

  await drained();
  expect((await question()).delivery).toMatchObject({ status: "confirmed" });
  expect(body.mock.calls).toEqual([[{ amount: 400 }, "order 1"]]);
});
