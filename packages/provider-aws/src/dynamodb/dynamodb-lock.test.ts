import { FakeClock, lockContract } from "@agent-wait/testing";
import { DeleteItemCommand, PutItemCommand } from "@aws-sdk/client-dynamodb";
import { expect, onTestFinished, test, vi } from "vitest";
import { createTable, dynamodb as client } from "../../test/aws.ts";
import { spyLogger } from "../../test/fixtures.ts";
import { DynamoDbLock, type DynamoDbLockOptions } from "./dynamodb-lock.ts";

const LEASE_MS = 30_000;
const keyOf = (threadId: string) => ({ pk: { S: `LOCK#${threadId}` }, sk: { S: "LOCK#default" } });

lockContract({
  name: "DynamoDbLock",
  async build() {
    const { name: TableName } = await createTable();
    const clock = new FakeClock();
    const send = vi.spyOn(client, "send");
    // One renewal at a time, each given as long as it needs.
    async function outlastLease(): Promise<void> {
      for (let renewal = 0; renewal < 4; renewal++) {
        await clock.advance(LEASE_MS / 3);
        await Promise.allSettled(send.mock.results.map(({ value }) => value));
      }
    }
    const lock = () => new DynamoDbLock(TableName, { client, clock });
    return {
      locks: [lock(), lock()],
      outlastLease,
      async revoke(threadId) {
        await client.send(new DeleteItemCommand({ TableName, Key: keyOf(threadId) }));
        await clock.advance(LEASE_MS / 3);
      },
      close: () => send.mockRestore(),
    };
  },
});

async function setUp() {
  const table = await createTable();
  const lock = (options?: DynamoDbLockOptions) =>
    new DynamoDbLock(table.name, { client, clock: new FakeClock(0), ...options });
  return { table, lock };
}

const work = async () => "done";

test("gives a stalled holder's thread to another once the lease has run out", async () => {
  const { lock } = await setUp();
  const at = (ms: number) => lock({ clock: new FakeClock(ms) }).run("t", work);
  const { acquired } = await lock().run("t", async () => {
    expect(await at(LEASE_MS - 1)).toEqual({ acquired: false });
    expect(await at(LEASE_MS)).toEqual({ acquired: true, value: "done" });
  });

  expect(acquired).toBe(true);
});

test("keeps namespaces apart, stays out of the index, and leaves no item", async () => {
  const { table, lock } = await setUp();
  const outer = await lock().run("t", async () => {
    expect((await table.items())[0]).not.toHaveProperty("status");
    return lock({ namespace: "other" }).run("t", work);
  });

  expect(outer).toEqual({ acquired: true, value: { acquired: true, value: "done" } });
  expect(await table.items()).toEqual([]);
});

test("gives the work's result even if the release fails", async () => {
  const logger = spyLogger();
  const result = await (await setUp()).lock({ logger }).run("t", async () => {
    const send = vi.spyOn(client, "send").mockRejectedValueOnce(new Error("down"));
    onTestFinished(() => send.mockRestore());
    return "done";
  });

  expect(result).toEqual({ acquired: true, value: "done" });
  expect(logger.warn).toHaveBeenCalledOnce();
});

test("does not take over an item of a newer format", async () => {
  const { table, lock } = await setUp();
  const Item = { ...keyOf("t"), lease_until: { N: "0" }, format_version: { N: "2" } };
  await client.send(new PutItemCommand({ TableName: table.name, Item }));
  const body = vi.fn(work);
  await Promise.allSettled([lock().run("t", body)]);

  expect(body).not.toHaveBeenCalled();
  expect(await table.items()).toEqual([Item]);
});
