import {
  createGate,
  type Framework,
  type FrameworkAdapter,
  type Interrupt,
  type Interruption,
  type InterruptRequest,
  type StandardSchema,
  type WaitPolicy,
} from "@agent-wait/core";
import { toError } from "@agent-wait/core/kit";
import { RunParked, StubContext } from "./stub-run.ts";
import { StubRunner, type StubResult, type StubStorage } from "./stub-runner.ts";

export interface StubTool<Args> {
  readonly name: string;
  /** Checks an approver's edit. */
  readonly schema?: StandardSchema;
  readonly body: (args: Args) => unknown;
}

/**
 * A whole framework in miniature, for testing policies with no model. An agent is an async
 * function. It parks by throwing, and is resumed by being replayed, with each finished step read
 * from storage.
 */
export class StubFramework implements Framework<StubContext, StubResult> {
  readonly name: string = "stub";

  /** Runs `agent`, which is given the `input` of a start. Threads are in memory by default. */
  adapter(
    agent: (input: never) => unknown,
    storage: StubStorage = new Map(),
  ): FrameworkAdapter<unknown, StubResult> {
    return new StubRunner(agent, storage);
  }

  /** Gates a tool. A call of it is a step, and gives the body's result or the refusal. */
  wait<Args>(
    policy: WaitPolicy<NoInfer<Args>>,
    { name, schema, body }: StubTool<Args>,
  ): (args: Args) => Promise<unknown> {
    const gate = createGate<Args, StubContext>(this, policy, { name, schema, kind: "tool" });
    return async (args) => {
      // A throw is stored like a result, since it spends the approval.
      const ended = await this.step(name, async () => {
        const context = this.currentContext();
        let thrown: string | undefined;
        const { output } = await gate.run({ args, callId: context.path, context }, (approved) =>
          this.attempt(
            () => body(approved),
            (error) => void (thrown = error.message),
          ),
        );
        return { output, thrown };
      });
      if (ended.thrown !== undefined) throw new Error(ended.thrown);
      return ended.output;
    };
  }

  /** Runs `work` until it has finished once, and stores its JSON result. Streams `{ step }`. */
  async step<Output>(name: string, work: () => Output | Promise<Output>): Promise<Output> {
    const parent = this.currentContext();
    const { record, request, save } = parent.run;
    const { path } = parent.next(name);
    const stored = record.steps[path];
    if (stored) return stored.output as Output;

    request.signal.throwIfAborted();
    const output = await new StubContext(parent.run, path).enter(work);
    record.steps[path] = { output };
    save();
    await request.onChunk?.({ step: path });
    return output;
  }

  /** `Promise.all` for steps: every one gets to finish or park before the run stops. */
  async all<Output>(steps: readonly Promise<Output>[]): Promise<Output[]> {
    const settled = await Promise.allSettled(steps);
    const failed = settled.find(
      (each) => each.status === "rejected" && !(each.reason instanceof RunParked),
    );
    if (failed?.status === "rejected") throw toError(failed.reason);
    return Promise.all(steps);
  }

  /** `try` and `catch` for steps: a plain `catch` would also swallow the pause. */
  async attempt<Output>(
    work: () => Output | Promise<Output>,
    recover: (error: Error) => Output,
  ): Promise<Output> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof RunParked) throw error;
      return recover(toError(error));
    }
  }

  /** For `createRaisers(stub, stub.currentContext)`. */
  readonly currentContext = (): StubContext => StubContext.current();

  async interrupt(request: InterruptRequest, context: StubContext): Promise<Interruption> {
    const { questions } = context.run.record;
    const { path, occurrence } = context.next(request.key);
    const question = questions[path];
    if (!question) {
      const parked = await request.ask({ namespace: context.path, occurrence });
      if (!parked) return { status: "unasked" };
      questions[path] = { parked };
    } else if (question.decision) {
      const { parked, decision } = question;
      const issues = await request.check(parked, decision);
      if (issues.length === 0) return { status: "answered", parked, decision };
      delete question.decision;
    }
    throw new RunParked();
  }

  async interruptsIn(result: StubResult): Promise<readonly Interrupt[]> {
    return result.interrupts;
  }

  currentThreadId(context: StubContext): string {
    return context.run.request.threadId;
  }
}
