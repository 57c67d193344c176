import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import { runCli } from "../../src/cli/program.ts";

/** A folder that lasts for one test, with these files in it. */
export function scratch(files: Record<string, string> = {}): string {
  const folder = mkdtempSync(join(tmpdir(), "agent-wait-cli-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** Runs a command in this process. */
export async function cli(...args: string[]) {
  const streams = { stdout: new PassThrough(), stderr: new PassThrough() };
  const [out, err] = [text(streams.stdout), text(streams.stderr)];
  const code = await runCli(args, streams);
  streams.stdout.end();
  streams.stderr.end();
  return { code, out: await out, err: await err };
}
