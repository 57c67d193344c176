import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it, onTestFinished } from "vitest";
import { crashingAgent, type CrashPoint } from "./crashing-agent.ts";
import { APPROVE, REJECT, THREAD } from "./support.ts";

const START = { thread_id: THREAD, input: { outcome: "" }, message_id: "m1" };

async function parked() {
  const folder = mkdtempSync(join(tmpdir(), "agent-wait-"));
  const agent = crashingAgent(folder);
  onTestFinished(() => {
    agent.close();
    rmSync(folder, { recursive: true });
  });
  const { open } = await agent.publisher.handle(START);
  return {
    ...agent,
    approval: { ...open[0]!.reply_with, answer: APPROVE },
    ledger: () => readFileSync(join(folder, "ledger"), "utf8").trim().split("\n"),
    async killed(point: CrashPoint, reply: object) {
      const args = [
        join(import.meta.dirname, "crash-child.ts"),
        folder,
        point,
        JSON.stringify(reply),
      ];
      await expect(promisify(execFile)(process.execPath, args)).rejects.toMatchObject({
        signal: "SIGKILL",
      });
      expect(await agent.adapter.pending(THREAD)).toMatchObject({
        status: "unfinished",
        interrupts: [],
        messageId: "m1",
      });
    },
  };
}

describe("kill -9", () => {
  it("in the body keeps the approval, and runs the body again with the same key", async () => {
    const { publisher, approval, killed, ledger } = await parked();
    await killed("in the body", approval);

    const { result } = await publisher.handle({ ...approval, answer: REJECT });
    expect(result).toMatchObject({ outcome: "paid" });
    expect((await publisher.handle(approval)).status).toBe("stale");
    expect(ledger()).toEqual([ledger()[0], ledger()[0]]);
  });

  it.each(["after the body", "in the next node"] as const)(
    "%s does not run it again",
    async (point) => {
      const { publisher, approval, killed, ledger } = await parked();
      await killed(point, approval);

      expect(await publisher.handle(approval)).toMatchObject({
        status: "ran",
        open: [{ question: "Any note?" }],
      });
      expect((await publisher.handle(approval)).status).toBe("stale");
      expect(ledger()).toHaveLength(1);
    },
  );

  it("after a bare interrupt() took its answer keeps that answer", async () => {
    const { publisher, approval, killed } = await parked();
    const { open } = await publisher.handle(approval);
    const note = { ...open[0]!.reply_with, answer: "thanks" };
    await killed("after interrupt()", note);

    const { result } = await publisher.handle({ ...note, answer: "something else" });
    expect(result).toEqual({ outcome: "paid, thanks" });
    expect((await publisher.handle(note)).status).toBe("stale");
  });
});
