import {
  AgentWaitError,
  readDecision,
  type Framework,
  type Gate,
  type GateCall,
  type GateOutcome,
} from "@agent-wait/core";
import { currentDrive } from "../drive.ts";
import {
  FRAMEWORK,
  readPayload,
  withApproval,
  type Approval,
  type Payload,
} from "../storage/payload.ts";

/** One execution of a step or a tool, in the terms that both have. */
export interface Site {
  readonly runId: string | undefined;
  /** The workflow or the agent. */
  readonly namespace: string | undefined;
  /** Absent if a tool is called outside any agent or workflow. */
  readonly suspend: ((payload: unknown, options?: never) => unknown) | undefined;
  /** What this very execution suspended with before, if it did. */
  readonly suspendData: unknown;
  readonly resumeData: unknown;
}

/** What a body is given in place of Mastra's own, so that it never sees the gate's values. */
export type BodyView = Pick<Site, "suspend" | "suspendData" | "resumeData">;

interface Execution {
  readonly site: Site;
  readonly stored: Payload;
  /** Set once the gate has been answered. */
  approval?: Approval;
}

export type MastraGate<Args> = Gate<Args, Execution>;

export const mastraFramework: Framework<Execution, never> = {
  name: FRAMEWORK,

  async interrupt(request, execution) {
    const { site, stored } = execution;
    const park = async (payload: unknown) => {
      if (site.suspend) return { status: "parked", output: await site.suspend(payload) } as const;
      const message = `"${request.key}" needs an answer, and only a run can wait for one. Call it from an agent or a workflow.`;
      throw new AgentWaitError("not_in_run", message);
    };

    const { parked } = stored;
    if (!parked) {
      const asked = await request.ask({ runId: site.runId, namespace: site.namespace });
      return asked ? park(asked) : { status: "unasked" };
    }

    const drive = currentDrive.getStore();
    if (stored.decision) {
      // Mastra hands one answer to several executions. A gate's is never meant for a body.
      if (readDecision(site.resumeData)) return park(site.suspendData);
      execution.approval = { parked, decision: stored.decision };
    } else {
      const decision = drive ? drive.decision : readDecision(site.resumeData);
      const fits = decision && (await request.check(parked, decision)).length === 0;
      // Left to the gate, an abort would throw, and the throw would spend the approval.
      if (!fits || drive?.signal.aborted) return park(parked);
      execution.approval = { parked, decision };
    }
    return { status: "answered", ...execution.approval };
  },

  // A result shows only some of a run's questions, so `publishInterrupts` reads them from storage.
  interruptsIn: async () => [],
  currentThreadId: ({ site }) => site.runId,
};

/** Takes one execution through the gate. */
export function passGate<Args>(
  gate: MastraGate<Args>,
  call: Omit<GateCall<Args, never>, "context">,
  site: Site,
  body: (args: Args, view: BodyView) => unknown,
): Promise<GateOutcome> {
  const execution: Execution = { site, stored: readPayload(site.suspendData) };
  return gate.run({ ...call, context: execution }, (args) => body(args, viewOf(execution)));
}

function viewOf({ site, stored, approval }: Execution): BodyView {
  const { suspend } = site;
  const bodyHadSuspended = approval ? stored.decision : site.suspendData;
  return {
    suspend:
      approval && suspend
        ? (own, options) => suspend(withApproval(own, approval), options)
        : suspend,
    suspendData: bodyHadSuspended === undefined ? undefined : stored.own,
    resumeData: bodyHadSuspended === undefined ? undefined : site.resumeData,
  };
}
