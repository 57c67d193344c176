import { readDecision, readParked, type Decision, type Parked } from "@agent-wait/core";
import { isPlainObject } from "@agent-wait/core/kit";

// A gated call suspends with one of two things: the gate's parked value, or, once approved, a
// payload of the body's own. The approval is stored beside the latter, so that it is not asked twice.

/** Stands for the framework in envelopes. */
export const FRAMEWORK = "mastra";

const APPROVAL = "__agent_wait";

export interface Approval {
  readonly parked: Parked;
  readonly decision: Decision;
}

/** A suspend payload, taken apart. */
export interface Payload {
  /** The gate's question, whether it is open or approved. */
  readonly parked: Parked | undefined;
  /** Present if the gate's question was approved, and it is the body that waits. */
  readonly decision: Decision | undefined;
  /** What a body suspended with, gated or not. */
  readonly own: unknown;
}

export function withApproval(own: unknown, approval: Approval): object {
  return isPlainObject(own)
    ? { ...own, [APPROVAL]: approval }
    : { [APPROVAL]: { ...approval, own } };
}

export function readPayload(stored: unknown): Payload {
  if (!isPlainObject(stored)) return { parked: undefined, decision: undefined, own: stored };
  const { __workflow_meta: _mastras, [APPROVAL]: approval, ...own } = stored;
  if (!isPlainObject(approval)) return { parked: readParked(own), decision: undefined, own };
  return {
    parked: readParked(approval.parked),
    decision: readDecision(approval.decision),
    own: "own" in approval ? approval.own : own,
  };
}

/** The gate's question, if that is what the call waits on. */
export function openQuestion({ parked, decision }: Payload): Parked | undefined {
  return decision ? undefined : parked;
}
