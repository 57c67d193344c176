import { AgentWaitError } from "../errors.ts";
import type { Resolution } from "../wire/envelope.ts";
import { isPlainObject } from "../wire/json.ts";
import type { Ask } from "./ask.ts";

/** The version of both stored formats below. */
export const PARKED_FORMAT = 1;

/** What a gate leaves in a framework's storage while it waits. Plain JSON; keep it unchanged. */
export type Parked = {
  readonly agent_wait: typeof PARKED_FORMAT;
  /** Random, so unique across threads. A decision must carry it; the body gets it as its key. */
  readonly id: string;
  readonly ask: Ask;
  /** A digest of each argument of a gated call, to tell on replay whether it has changed. */
  readonly arguments?: Readonly<Record<string, string>>;
};

/** What a run is resumed with: how a question closed, and which question. Plain JSON. */
export type Decision = Resolution & {
  readonly agent_wait: typeof PARKED_FORMAT;
  /** The `id` of the parked value, or `null` for a question that no gate asked. */
  readonly decides: string | null;
};

/** `value` if a gate parked it. Throws `unsupported_format` if a later release did. */
export function readParked(value: unknown): Parked | undefined {
  return isOurs(value, "ask") ? (value as Parked) : undefined;
}

/** `value` if it is a decision, and not an answer given through the framework's own call. */
export function readDecision(value: unknown): Decision | undefined {
  return isOurs(value, "decides") ? (value as Decision) : undefined;
}

/** Addresses a resolution to a parked value. Never do this for a value that a model could write. */
export function decide(parked: Parked | null, resolution: Resolution): Decision {
  return { ...resolution, agent_wait: PARKED_FORMAT, decides: parked?.id ?? null };
}

function isOurs(value: unknown, field: string): boolean {
  if (!isPlainObject(value) || typeof value.agent_wait !== "number") return false;
  if (value.agent_wait <= PARKED_FORMAT) return field in value;
  throw new AgentWaitError(
    "unsupported_format",
    `This run was parked in format ${value.agent_wait}, and this release reads up to ${PARKED_FORMAT}. Upgrade @agent-wait/core.`,
  );
}
