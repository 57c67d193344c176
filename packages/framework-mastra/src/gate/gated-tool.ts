import { createGate, type GateOutcome, type WaitPolicy } from "@agent-wait/core";
import type { Mastra } from "@mastra/core/mastra";
import {
  createTool,
  isValidationError,
  type Tool,
  type ToolExecutionContext,
} from "@mastra/core/tools";
import { endWorkflow } from "./end-workflow.ts";
import { overlay } from "./overlay.ts";
import { withOwnSuspendData } from "./ownership.ts";
import { alsoDecisions, alsoParked } from "./schemas.ts";
import { mastraFramework, passGate, type BodyView, type Site } from "./suspending.ts";

type Context = Partial<ToolExecutionContext> & { readonly runId?: string };

const OUTSIDE_A_RUN: Site = {
  runId: undefined,
  namespace: undefined,
  suspend: undefined,
  suspendData: undefined,
  resumeData: undefined,
};

export function gatedTool(policy: WaitPolicy, tool: Tool): Tool {
  const { id, inputSchema, toModelOutput } = tool;
  const gate = createGate(mastraFramework, policy, { name: id, kind: "tool", schema: inputSchema });
  // Mastra mends a model's arguments as it parses them, and offers that only inside a tool.
  const parser = createTool({ id, description: id, inputSchema, execute: async (args) => [args] });
  const notFromBody = new WeakSet<object>();

  async function pass(
    call: { args: unknown; input?: unknown; callId?: string },
    site: Site,
    context: Context,
  ): Promise<GateOutcome> {
    let ran = false;
    const outcome = await passGate(gate, call, site, (args, view) => {
      ran = true;
      return runBody(tool, args, withView(context, view));
    });
    if (!ran && !(outcome.status === "returned" && policy.onRefuse)) {
      notFromBody.add(Object(outcome.output));
    }
    return outcome;
  }

  async function executeAsTool(input: unknown, context: Context): Promise<unknown> {
    const { agent, mcp, runId } = context;
    const site: Site = agent
      ? {
          runId,
          namespace: agent.agentId,
          suspend: agent.suspend,
          suspendData: agent.suspendPayload,
          resumeData: agent.resumeData,
        }
      : OUTSIDE_A_RUN;
    const callId = agent?.toolCallId;
    // Mastra parses the arguments unless there is `resumeData`, which the model may have written.
    if ((agent ?? mcp) && site.resumeData == null) {
      return (await pass({ args: input, callId }, site, context)).output;
    }
    const parsed: unknown = await parser.execute?.(input, {});
    if (isValidationError(parsed) && site.suspendData === undefined) return parsed;
    // The gate compares these with the arguments that were parked, and runs on no others.
    const [args] = Array.isArray(parsed) ? parsed : [input];
    return (await pass({ args, input, callId }, site, context)).output;
  }

  function execute(input: unknown, context: Context = {}): Promise<unknown> {
    const { workflow } = context;
    if (!workflow) return executeAsTool(input, context);

    const { runId, workflowId, suspend, resumeData, suspendPayload } = workflow;
    const mastra = context.mastra as Mastra | undefined;
    const execution = { mastra, workflowId, runId, resumeData, suspendData: suspendPayload };
    return withOwnSuspendData(execution, async (suspendData) => {
      const site = { runId, namespace: workflowId, suspend, suspendData, resumeData };
      const { status, output } = await pass({ args: input }, site, context);
      if (status === "refused") await endWorkflow(execution, { bails: false });
      return output;
    });
  }

  return overlay(tool, {
    suspendSchema: alsoParked(tool.suspendSchema),
    resumeSchema: alsoDecisions(tool.resumeSchema),
    // It is written for the body's output, and would garble a refusal or a receipt.
    toModelOutput:
      toModelOutput &&
      ((output: unknown) => (notFromBody.has(Object(output)) ? undefined : toModelOutput(output))),
    execute,
  });
}

/**
 * Runs the tool on arguments that are parsed already. Parsing them again would apply a transform
 * twice, so the schema is put aside for the synchronous start of the call, where Mastra reads it.
 */
function runBody(tool: Tool, args: unknown, context: Context): unknown {
  const { inputSchema } = tool;
  tool.inputSchema = undefined;
  try {
    return tool.execute?.(args, context);
  } finally {
    tool.inputSchema = inputSchema;
  }
}

function withView(context: Context, view: BodyView): Context {
  const { suspend, resumeData, suspendData: suspendPayload } = view;
  const changes = { suspend, resumeData, suspendPayload };
  const { agent, workflow } = context;
  if (agent) return overlay(context, { agent: overlay(agent, changes) });
  if (!workflow) return context;
  return overlay(context, { resumeData, suspendPayload, workflow: overlay(workflow, changes) });
}
