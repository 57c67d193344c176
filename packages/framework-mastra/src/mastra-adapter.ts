import {
  AgentWaitError,
  type Decision,
  type FrameworkAdapter,
  type Interrupt,
  type InvokeRequest,
  type RunRequest,
  type RunResult,
  type ThreadState,
} from "@agent-wait/core";
import type { Mastra } from "@mastra/core/mastra";
import { isRunFenceConflictError } from "@mastra/core/storage";
import type { AnyWorkflow } from "@mastra/core/workflows";
import { AgentAdapter } from "./agent/agent-adapter.ts";
import type { AgentConfig, AgentResult, AnyAgent } from "./agent/calling.ts";
import { leaseOnAgent } from "./agent/claims.ts";
import { fenced } from "./storage/fence.ts";
import { runStoreOf, storageRequired } from "./storage/run-store.ts";
import { WorkflowAdapter, type WorkflowConfig } from "./workflow/workflow-adapter.ts";

/** A workflow or an agent that is registered on a `Mastra` with storage. */
export type MastraSource = AnyWorkflow | AnyAgent;

/** The `config` of a run: the options of `run.start()`, or of `agent.generate()`. */
export type MastraConfig<Source> = Source extends AnyWorkflow ? WorkflowConfig : AgentConfig;

/** The `result` of a run: what `run.start()` or `agent.generate()` gives. */
export type MastraResult<Source> = Source extends {
  createRun(): Promise<{ start(...args: never[]): Promise<infer Result> }>;
}
  ? Result
  : AgentResult;

/**
 * Lets a `WaitPublisher` run a workflow or an agent. The thread id is the id of the outer run. A
 * start's `input` is the workflow's `inputData`, or the agent's messages.
 */
export class MastraAdapter<Source extends MastraSource> implements FrameworkAdapter<
  MastraConfig<Source>,
  MastraResult<Source>
> {
  readonly #adapter: FrameworkAdapter<MastraConfig<Source>, MastraResult<Source>>;
  readonly #source: MastraSource;

  /** @throws `storage_required` if the workflow or agent is not registered on a `Mastra`. */
  constructor(source: Source) {
    this.#adapter = adapterOf(source) as FrameworkAdapter<
      MastraConfig<Source>,
      MastraResult<Source>
    >;
    this.#source = source;
  }

  pending(threadId: string): Promise<ThreadState> {
    return this.#adapter.pending(threadId);
  }

  invoke(
    value: unknown,
    request: InvokeRequest<MastraConfig<Source>>,
  ): Promise<RunResult<MastraResult<Source>>> {
    return this.#fenced(request, { starts: true }, () => this.#adapter.invoke(value, request));
  }

  resume(
    interrupt: Interrupt,
    decision: Decision,
    request: RunRequest<MastraConfig<Source>>,
  ): Promise<RunResult<MastraResult<Source>>> {
    const resume = () => this.#adapter.resume(interrupt, decision, request);
    return this.#fenced(request, { starts: false }, resume);
  }

  finish(request: RunRequest<MastraConfig<Source>>): Promise<RunResult<MastraResult<Source>>> {
    return this.#fenced(request, { starts: false }, () => this.#adapter.finish(request));
  }

  async #fenced(
    request: RunRequest,
    { starts }: { readonly starts: boolean },
    work: () => Promise<RunResult<MastraResult<Source>>>,
  ): Promise<RunResult<MastraResult<Source>>> {
    const source = this.#source;
    const store = await runStoreOf(mastraOf(source), source.id);
    const lease = "createRun" in source ? request.threadId : leaseOnAgent(request.threadId);
    try {
      return await fenced(store, request, { lease, starts }, work);
    } catch (error) {
      if (isRunFenceConflictError(error)) return { status: "busy" };
      throw error;
    }
  }
}

function adapterOf(source: MastraSource): FrameworkAdapter {
  if (!("createRun" in Object(source) || "resumeGenerate" in Object(source))) {
    const message = "Expected a Mastra workflow or agent, such as mastra.getWorkflow(name).";
    throw new AgentWaitError("invalid_options", message);
  }
  if (!mastraOf(source)?.getStorage()) throw storageRequired(source.id);
  return "createRun" in source ? new WorkflowAdapter(source) : new AgentAdapter(source);
}

function mastraOf(source: MastraSource): Mastra | undefined {
  return "createRun" in source ? source.mastra : source.getMastraInstance();
}
