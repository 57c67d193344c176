import type { Actor, Happening, Question } from "@agent-wait/core/gateway";
import type { GatewayError } from "../errors.ts";

/** Who made something happen. */
export type Cause = Actor | "agent" | "gateway";

/** A question part-way through a command, with what has happened to it so far. */
export interface Step {
  readonly question: Question;
  readonly happened: readonly (Happening & { readonly cause: Cause })[];
  /** The command was refused. Deadlines that had passed before it are still applied. */
  readonly refusal?: GatewayError;
}

export function begin(question: Question): Step {
  return { question, happened: [] };
}

/** The only way to change a question, so that no change goes without its audit event. */
export function record(
  step: Step,
  cause: Cause,
  happening: Happening,
  changes: Partial<Question> = {},
): Step {
  return {
    question: { ...step.question, ...changes },
    happened: [...step.happened, { ...happening, cause }],
  };
}
