import { runCase, type Contract } from "../src/suite/contract.ts";

/** Runs one case of a suite in this process, and rejects if the implementor fails it. */
export function attempt<Bench>(contract: Contract<Bench>, name: string): Promise<void> {
  const run = Object.values(contract.groups).find((cases) => name in cases)?.[name];
  if (!run) throw new Error(`There is no case "${name}".`);
  return runCase(contract, run);
}
