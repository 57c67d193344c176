import { AgentWaitError } from "@agent-wait/core";
import { describe, it } from "vitest";

export type Case<Bench> = (bench: Bench) => Promise<void>;
export type Cases<Bench, Name extends string = string> = Readonly<Record<Name, Case<Bench>>>;

/** The name of each group, and of each case in it. */
export type NamesIn<Groups> = keyof Groups | { [G in keyof Groups]: keyof Groups[G] }[keyof Groups];

/** Reasons, by the name of a case or a group. */
export type Skips<Name extends string = string> = Readonly<Partial<Record<Name, string>>>;

/** Registers something to undo when a case ends, however it ends. */
export type Defer = (cleanUp: () => unknown) => void;

/** A suite as data, so that it can also be run against an implementor that ought to fail it. */
export interface Contract<Bench> {
  readonly title: string;
  readonly groups: Readonly<Record<string, Cases<Bench>>>;
  readonly skip: Skips;
  /** Makes what one case works with. */
  bench(defer: Defer): Bench | Promise<Bench>;
}

// Long enough for a framework to give up a dead process's lease, whatever the host's own default.
const CASE_TIMEOUT_MS = 120_000;

/** Types a group's cases and keeps their names. */
export function casesFor<Bench>(): <Name extends string>(
  cases: Cases<Bench, Name>,
) => Cases<Bench, Name> {
  return (cases) => cases;
}

export function register<Bench>(contract: Contract<Bench>): void {
  assertSkips(contract);
  describe(contract.title, { concurrent: false, timeout: CASE_TIMEOUT_MS }, () => {
    for (const [group, cases] of Object.entries(contract.groups)) {
      describe(group, () => {
        for (const [name, run] of Object.entries(cases)) {
          const reason = contract.skip[name] ?? contract.skip[group];
          if (reason) it.skip(`${name} (skipped: ${reason})`);
          else it(name, () => runCase(contract, run));
        }
      });
    }
  });
}

export async function runCase<Bench>(contract: Contract<Bench>, run: Case<Bench>): Promise<void> {
  const cleanUps: (() => unknown)[] = [];
  try {
    await run(await contract.bench((cleanUp) => cleanUps.unshift(cleanUp)));
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

/** An optional part of a harness, for a case that was not skipped and cannot do without it. */
export function needed<Part>(part: Part | undefined, name: string): Part {
  if (part !== undefined) return part;
  const message = `This case needs \`${name}\`. Add it, or give the reason in the harness's \`skip\`.`;
  throw new AgentWaitError("invalid_options", message);
}

function assertSkips<Bench>({ title, groups, skip }: Contract<Bench>): void {
  const names = Object.entries(groups).flatMap(([group, cases]) => [group, ...Object.keys(cases)]);
  const issues = Object.entries(skip).flatMap(([name, reason]) => {
    if (!names.includes(name)) return { path: [name], message: "No case or group has this name" };
    if (typeof reason === "string" && reason.trim()) return [];
    return { path: [name], message: "Say why it cannot hold" };
  });
  if (issues.length === 0) return;
  throw new AgentWaitError("invalid_options", `The \`skip\` of ${title} is not valid.`, { issues });
}
