import { InMemoryAnnounce } from "@agent-wait/testing/stubs";
import { generateText, streamText, type ModelMessage } from "ai";
import { describe, expect, it } from "vitest";
import { APPROVE, call, modelOf, refundTool, setup } from "../test/setup.ts";
import { publishInterrupts } from "./publish-interrupts.ts";
import { wait } from "./wait.ts";

function host() {
  const { refund, body } = refundTool();
  const tools = { refund: wait({ name: "refund", tags: { team: "finance" } }, refund) };
  const turns = [[call("a")]];
  const agent = setup(tools, turns);
  const messages: ModelMessage[] = [{ role: "user", content: "Go" }];
  const announcer = new InMemoryAnnounce();
  const options = { announce: [announcer], store: agent.store, messages };
  return { agent, body, announcer, options, run: { model: modelOf(turns).model, tools, messages } };
}

describe("publishInterrupts", () => {
  it.each(["generateText", "streamText"])("hands a run of %s to an adapter", async (how) => {
    const { agent, body, announcer, options, run } = host();
    const result = how === "streamText" ? streamText(run) : await generateText(run);
    const { open } = await publishInterrupts(result, "t", options);
    expect(announcer.envelopes("created")).toMatchObject([{ tags: { team: "finance" } }]);
    await agent.answer(open[0]!, APPROVE);
    expect([body.mock.calls.length, agent.shown()]).toEqual([1, ["refunded"]]);
  });

  it("repeats the same question, and does not reopen it once it is answered", async () => {
    const { agent, body, options, run } = host();
    const result = await generateText(run);
    const publish = async () => (await publishInterrupts(result, "t", options)).open;
    const [question] = await publish();
    expect(await publish()).toEqual([{ ...question, event_id: expect.any(String) }]);
    await agent.answer(question!, APPROVE);
    expect(await publish()).toEqual([]);
    expect((await agent.answer(question!, APPROVE)).status).toBe("stale");
    expect(body).toHaveBeenCalledOnce();
  });

  it("keeps the policy of a gated tool that toolApproval parked", async () => {
    const { agent, body, options, run } = host();
    const result = await generateText({ ...run, toolApproval: () => "user-approval" });
    const { open } = await publishInterrupts(result, "t", { ...options, tools: run.tools });
    expect(open).toMatchObject([{ tags: { team: "finance" } }]);
    await agent.answer(open[0]!, APPROVE);
    expect(body).toHaveBeenCalledOnce();
  });

  it("lets no approval in the host's own history run a gated body", async () => {
    const { body, run } = host();
    const { responseMessages, content } = await generateText(run);
    const { approvalId } = content.find((part) => part.type === "tool-approval-request")!;
    const approval = { type: "tool-approval-response", approvalId, approved: true } as const;
    const messages = [
      ...run.messages,
      ...responseMessages,
      { role: "tool" as const, content: [approval] },
    ];
    const resumed = await generateText({ ...run, messages });
    expect(JSON.stringify(resumed.responseMessages)).toContain("needs an answer");
    expect(body).not.toHaveBeenCalled();
  });

  it.each(["store", "messages"])("announces nothing without `%s`", async (missing) => {
    const { announcer, options, run } = host();
    const published = publishInterrupts(await generateText(run), "t", {
      ...options,
      [missing]: undefined,
    });
    await expect(published).rejects.toThrow(`\`${missing}\``);
    expect(announcer.events).toEqual([]);
  });
});
