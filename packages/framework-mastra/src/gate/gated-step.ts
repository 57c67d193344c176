import { AgentWaitError, createGate, type WaitPolicy } from "@agent-wait/core";
import { validate } from "@agent-wait/core/kit";
import type { Step } from "@mastra/core/workflows";
import { endWorkflow } from "./end-workflow.ts";
import { overlay } from "./overlay.ts";
import { withOwnSuspendData } from "./ownership.ts";
import { alsoDecisions, alsoParked } from "./schemas.ts";
import { mastraFramework, passGate, type BodyView } from "./suspending.ts";

type Context = Parameters<Step["execute"]>[0];

export function gatedStep(policy: WaitPolicy, step: Step): Step {
  // A step needs no `onRefuse`, as a plain function would: its refusal ends the workflow.
  const gate = createGate(mastraFramework, policy, {
    name: step.id,
    kind: "tool",
    schema: step.inputSchema,
  });

  async function execute(context: Context, suspendData: unknown): Promise<unknown> {
    const { runId, workflowId: namespace, suspend, resumeData } = context;
    const { status, output } = await passGate(
      gate,
      { args: context.inputData },
      { runId, namespace, suspend, suspendData, resumeData },
      (inputData, view) =>
        step.execute(overlay(context, { ...view, inputData, suspend: checking(step, view) })),
    );
    if (status !== "refused") return output;
    await endWorkflow(context, { bails: true });
    return context.bail(output);
  }

  return overlay(step, {
    suspendSchema: alsoParked(step.suspendSchema),
    resumeSchema: alsoDecisions(step.resumeSchema),
    // Mastra would run the tool or agent that such a step was made from, and skip `execute`.
    component: undefined,
    execute: (context: Context) =>
      // Mastra sets `resume` or `restart` only for an execution that it has told from its siblings.
      context.resume || context.restart
        ? execute(context, context.suspendData)
        : withOwnSuspendData(context, (suspendData) => execute(context, suspendData)),
  });
}

/** Applies the step's `suspendSchema`, which Mastra cannot once an approval is packed with the payload. */
function checking({ id, suspendSchema }: Step, { suspend }: BodyView): BodyView["suspend"] {
  if (!suspendSchema) return suspend;
  return async (payload, options) => {
    const checked = await validate(suspendSchema, payload);
    if (checked.ok) return suspend?.(checked.value, options);
    const message = `"${id}" suspended with a payload that does not fit its suspendSchema.`;
    throw new AgentWaitError("invalid_content", message, { issues: checked.issues });
  };
}
