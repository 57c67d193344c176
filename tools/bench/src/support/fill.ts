import type { Envelope } from "@agent-wait/core";
import type * as backlog from "../subjects/backlog.ts";
import { progress } from "./progress.ts";
import type { Rig } from "./rig.ts";
import { startSubject } from "./subject.ts";

const STEP = 100_000;

export interface Filling {
  /** Threads are named `{prefix}0`, `{prefix}1` and so on. */
  readonly prefix: string;
  readonly count: number;
  readonly fields?: Partial<Envelope>;
}

export async function fill(
  rig: Rig,
  store: string,
  { prefix, count, fields }: Filling,
): Promise<void> {
  const subject = await startSubject<typeof backlog>(rig, "backlog", { store });
  for (let from = 0; from < count; from += STEP) {
    const to = Math.min(from + STEP, count);
    await subject.register({ prefix, from, to }, fields);
    progress(`${new URL(store).protocol} registered ${to.toLocaleString("en")} questions`);
  }
  await subject.close();
}
