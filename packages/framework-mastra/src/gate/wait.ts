import { AgentWaitError, type WaitPolicy } from "@agent-wait/core";
import { Tool } from "@mastra/core/tools";
import type { Step } from "@mastra/core/workflows";
import { gatedStep } from "./gated-step.ts";
import { gatedTool } from "./gated-tool.ts";

interface Typed {
  readonly "~standard": { readonly types?: { readonly output: unknown } | undefined };
}

/** A tool from `createTool`, or a step from `createStep`. */
interface Gateable {
  readonly id: string;
  readonly inputSchema?: Typed | undefined;
  readonly outputSchema?: Typed | undefined;
}

type Parsed<Schema extends Typed | undefined> = NonNullable<
  NonNullable<Schema>["~standard"]["types"]
>["output"];

/** A step's output is the next step's input. A tool's goes to a model, which can read anything. */
type Refused<Target extends Gateable> = "requireApproval" extends keyof Target
  ? unknown
  : Parsed<Target["outputSchema"]>;

/**
 * Makes a tool or a step wait for an answer before its body runs. The original is left as it is.
 * A refused tool returns the refusal to the model. A refused step ends the workflow, unless
 * `onRefuse` gives its output.
 *
 * @throws `invalid_policy` if the policy cannot work, or does not fit the target.
 */
export function wait<Target extends Gateable>(
  policy: NoInfer<WaitPolicy<Parsed<Target["inputSchema"]>, Refused<Target>>>,
  target: Target,
): Target;
export function wait(policy: WaitPolicy, target: Gateable): Gateable {
  const { execute, component } = Object(target) as Partial<Step>;
  if (typeof execute !== "function" || !target.id || component === "WORKFLOW") {
    throw new AgentWaitError(
      "invalid_options",
      "wait() takes a step from createStep(), or a tool from createTool() that has an `execute`. To gate a workflow, gate its first step.",
    );
  }
  return target instanceof Tool ? gatedTool(policy, target) : gatedStep(policy, target as Step);
}
