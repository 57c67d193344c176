import { spawn } from "node:child_process";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { tracerFor, type EndedSpan } from "./spans.ts";
import { APPROVE, PATIENTLY, serveGateway } from "./support.ts";

test("spans link the park, the answer and the resume across processes", async () => {
  const spans = new Map<string, EndedSpan>();
  const keep = (span: EndedSpan) => void spans.set(span.name, span);
  const ended = async (name: string) => {
    await expect.poll(() => spans.has(`agent-wait ${name}`), PATIENTLY).toBe(true);
    return spans.get(`agent-wait ${name}`)!;
  };

  const { gateway, server, ana } = await serveGateway({ tracer: tracerFor(keep) });
  const { token } = await gateway.credentials.issue({ role: "agent", subject: "refunds" });
  const worker = spawn(process.execPath, [join(import.meta.dirname, "traced-worker.ts")], {
    env: { ...process.env, GATEWAY_URL: server.url, TOKEN: token },
    stdio: ["ignore", "pipe", "inherit"],
  });
  onTestFinished(() => void worker.kill("SIGKILL"));
  createInterface(worker.stdout).on("line", (line) => keep(JSON.parse(line) as EndedSpan));

  await gateway.startRun({ agent: "refunds", thread_id: "order-1", input: {} });
  const park = await ended("start");
  const [question] = (await ana.listQuestions()).items;
  await ana.answer({ ...question!.envelope.reply_with, answer: APPROVE });

  const answer = await ended("answer");
  expect(answer.links).toEqual([park.id]);
  expect((await ended("resume")).links).toEqual([park.id, answer.id]);
});
