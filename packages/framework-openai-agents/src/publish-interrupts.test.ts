import { run } from "@openai/agents";
import { describe, expect, it } from "vitest";
import { APPROVE, call, refundTool, REJECT, setup } from "../test/setup.ts";
import { publishInterrupts } from "./publish-interrupts.ts";
import { wait } from "./wait.ts";

function host() {
  const [refund, credit] = [refundTool(), refundTool({ name: "credit", needsApproval: true })];
  const turn = [
    call("a", { amount: 1 }),
    call("b", { amount: 2 }),
    call("c", { amount: 3 }, "credit"),
  ];
  const served = setup([wait({ timeout: "PT1H" }, refund.refund), credit.refund], [turn]);
  const paid = () => [...refund.paid(), ...credit.paid()];
  return { ...served, paid, options: { store: served.store, announce: [] } };
}

describe("publishInterrupts", () => {
  it.each([false, true])("hands the host's own run to the adapter (stream: %s)", async (stream) => {
    const { agent, answer, options, paid } = host();
    const result = stream ? await run(agent, "Go", { stream }) : await run(agent, "Go");
    const { open } = await publishInterrupts(result, "t", options);
    expect(open.map(({ expires_at }) => expires_at !== null)).toEqual([true, true, false]);
    for (const question of open) await answer(question, APPROVE);
    expect(paid()).toEqual([1, 2, 3]);
  });

  it("reopens nothing when it is given the same result again", async () => {
    const { agent, answer, options } = host();
    const result = await run(agent, "Go");
    const [first, ...rest] = (await publishInterrupts(result, "t", options)).open;
    await answer(first!, REJECT);
    const { open } = await publishInterrupts(result, "t", options);
    expect(open).toMatchObject(rest.map(({ question_id }) => ({ question_id })));
  });

  it("does not ask anew about what a partly answered run still waits on", async () => {
    const { start, answer, options } = host();
    const [a, b, c] = [...(await start())];
    await answer(c!, APPROVE);
    const { result } = await answer(a, APPROVE);
    const { open } = await publishInterrupts(result!, "t", options);
    expect(open).toMatchObject([{ question_id: b?.question_id, expires_at: b?.expires_at }]);
  });

  it("lets no alwaysApprove in the host's state run a gated call", async () => {
    const { agent, answer, options, paid } = host();
    const result = await run(agent, "Go");
    result.state.approve(result.interruptions[0]!, { alwaysApprove: true });
    result.state.approve(result.interruptions[2]!, { alwaysApprove: true });
    const [a, b, c] = (await publishInterrupts(result, "t", options)).open;
    await answer(c!, REJECT);
    await answer(a!, APPROVE);
    expect(paid()).toEqual([]);
    expect((await answer(b!, REJECT)).open).toEqual([]);
    expect(paid()).toEqual([1]);
  });

  it("stores nothing of a run that did not park", async () => {
    const { agent, adapter, store } = setup([], []);
    expect(
      (await publishInterrupts(await run(agent, "Go"), "t", { store, announce: [] })).open,
    ).toEqual([]);
    expect(await adapter.history("t")).toBeUndefined();
  });
});
