import { join } from "node:path";
import { backup, DatabaseSync } from "node:sqlite";
import { silentLogger, WaitPublisher, Worker } from "@agent-wait/core";
import { StubFramework } from "@agent-wait/testing/stubs";
import { expect, it, onTestFinished, vi } from "vitest";
import { ANA, APPROVE, open, scratchFolder } from "./harness.ts";

it("runs nothing twice when a backup reopens a question, and relearns a later one", async () => {
  const [live, copy] = ["live.db", "copy.db"].map((name) => join(scratchFolder(), name));
  const stub = new StubFramework();
  const body = vi.fn(() => "paid");
  const adapter = stub.adapter(stub.wait({ users: [ANA.by] }, { name: "refund", body }));

  async function deploy(path: string) {
    const gateway = await open({ store: `sqlite:${path}` });
    const options = { name: "refunds", announce: [gateway.announcer], logger: silentLogger };
    const agent = new WaitPublisher(adapter, options);
    const worker = new Worker(gateway.source, [agent], { logger: silentLogger });
    worker.start();
    onTestFinished(() => worker.stop());
    const question = async (thread_id: string) =>
      (await gateway.listQuestions({ thread_id })).items[0];
    const approve = async (thread_id: string) => {
      const { reply_with } = (await question(thread_id))!.envelope;
      await gateway.answer({ ...reply_with, answer: APPROVE }, ANA);
      await expect
        .poll(() => question(thread_id), { timeout: 60_000 })
        .toMatchObject({ delivery: { status: "confirmed" } });
    };
    return { agent, question, approve };
  }

  const before = await deploy(live!);
  await before.agent.handle({ thread_id: "earlier", input: {} });
  const source = new DatabaseSync(live!);
  await backup(source, copy!).finally(() => source.close());
  await before.approve("earlier");
  await before.agent.handle({ thread_id: "later", input: {} });

  const restored = await deploy(copy!);
  await restored.approve("earlier");
  expect(body).toHaveBeenCalledOnce();

  expect(await restored.question("later")).toBeUndefined();
  await restored.agent.republish("later");
  await restored.approve("later");
  expect(body).toHaveBeenCalledTimes(2);
});
