import { execFile } from "node:child_process";
import { join } from "node:path";
import { promisify } from "node:util";
import { expect, it } from "vitest";

it("parks in one process, resumes in another, and pays each refund once", async () => {
  const main = join(import.meta.dirname, "main.ts");
  const { stdout, stderr } = await promisify(execFile)(process.execPath, [main, "--auto"]);

  const reports = [...stdout.matchAll(/agent, pid (\d+): (.*)/g)];
  expect(reports.map(([, , said]) => said)).toEqual([
    '"Refunded $40 for order A17."',
    "parked on a question, and exits.",
    '"Refunded $900 for order B42."',
    "stale, so nothing ran.",
  ]);
  expect(new Set(reports.map(([, pid]) => pid)).size).toBe(4);
  expect(stdout).toContain("signature verified: wait.created");
  expect(stdout.split("Payments made:\n")[1]).toBe("  $40 for order A17\n  $900 for order B42\n");
  expect(stderr).toBe("");
});
