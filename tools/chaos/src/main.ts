// `./pnpmw chaos`. docs/crash-testing.md says what it does and what it proves.
import { randomInt } from "node:crypto";
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { planRounds, STORES, type Store } from "./plan.ts";
import { SABOTAGES, type Sabotage } from "./processes/settings.ts";
import { describe, reportOn, type Report } from "./report.ts";
import { runTrial } from "./trial.ts";

interface Flags {
  readonly short?: true;
  readonly seed?: number;
  readonly store?: Store;
  readonly sabotage?: Sabotage;
  readonly json?: true;
  readonly keep?: true;
}

const LIMIT_MINUTES = { short: 5, full: 30 };

const flags = new Command("chaos")
  .description("Kill gateways and workers under load, and check what happened.")
  .option("--short", "a few dozen runs and one fault of each kind")
  .option("--seed <number>", "decides the runs, replies and faults (default: random)", wholeNumber)
  .addOption(new Option("--store <store>", "only this store").choices(STORES))
  .addOption(new Option("--sabotage <how>", "break the workers, to see it fail").choices(SABOTAGES))
  .option("--json", "print the report as JSON")
  .option("--keep", "keep the logs even if nothing is found")
  .parse()
  .opts<Flags>();

const { seed = randomInt(1_000_000), sabotage } = flags;
const size = flags.short ? "short" : "full";
const stores = flags.store ? [flags.store] : STORES;
const root = mkdtempSync(join(tmpdir(), "agent-wait-chaos-"));

const stop = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => stop.abort(new Error(`Stopped by ${signal}.`)));
}
const overdue = new Error(`Stopped after ${LIMIT_MINUTES[size]} minutes.`);
setTimeout(() => stop.abort(overdue), LIMIT_MINUTES[size] * 60_000).unref();

console.error(`Seed ${seed}. The logs are in ${root}`);
// Side by side, since each spends much of its time waiting for leases to run out.
const reports = (await Promise.all(stores.map(tryStore))).filter((report) => report !== undefined);

if (stop.signal.aborted) {
  console.error(stop.signal.reason);
  process.exitCode = 2;
} else {
  const passed = reports.every(({ violations }) => violations.length === 0);
  const verdict = `${passed ? "Passed" : "FAILED"}, with seed ${seed}.`;
  console.log(
    flags.json
      ? JSON.stringify({ seed, size, passed, reports }, null, 2)
      : [...reports.map(describe), verdict].join("\n\n"),
  );
  if (passed && !flags.keep) rmSync(root, { recursive: true });
  process.exitCode = passed ? 0 : 1;
}

/** A trial that cannot go on stops the other, and each has cleaned up by the time this resolves. */
async function tryStore(store: Store): Promise<Report | undefined> {
  const folder = join(root, store);
  mkdirSync(folder);
  const entries = await runTrial({
    seed,
    store,
    sabotage,
    folder,
    log: join(folder, "effects.jsonl"),
    rounds: planRounds(seed, store, size),
    signal: stop.signal,
    progress: (text) => console.error(`${store}: ${text}`),
  }).catch((error: unknown) => stop.abort(error));
  return entries ? reportOn(store, entries) : undefined;
}

function wholeNumber(text: string): number {
  if (/^\d{1,15}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number.");
}
