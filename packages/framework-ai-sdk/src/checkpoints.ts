import { toJson } from "@agent-wait/core/kit";
import type { HeldQuestion, ThreadRun } from "@agent-wait/core/history";
import type { ModelMessage, ToolContent, ToolSet } from "ai";
import { closeCalls, findCall, resultOf, withParts } from "./history.ts";
import { replyParts } from "./replies.ts";
import { modelOutput, type Ending } from "./tool-output.ts";

type Steps = readonly { readonly response: { readonly messages: readonly ModelMessage[] } }[];

/**
 * Stores a run's progress as it is made. The SDK gives its history only at the end, so after a
 * failure it would run every approved call again.
 */
export class Checkpoints {
  readonly #thread: ThreadRun<ModelMessage[]>;
  readonly #tools: ToolSet;
  #storedSteps = 0;

  constructor(thread: ThreadRun<ModelMessage[]>, tools: ToolSet) {
    this.#thread = thread;
    this.#tools = tools;
  }

  /** Moves the result of an answered call into the history. */
  async callEnded(ending: Ending): Promise<void> {
    const thread = this.#thread;
    const { toolCallId } = ending;
    const question = thread.questions.find(({ callId }) => callId === toolCallId);
    if (!question) return;
    // No checkpoint follows an abort, yet a tool that finished in spite of it must not run again.
    if (thread.signal.aborted && ending.type === "tool-result" && !question.result) {
      const output = toJson(ending.output, "The tool's result");
      return thread.keep(question, { output, refused: false });
    }
    const { call } = findCall(thread.history, toolCallId);
    const result = resultOf(call, await modelOutput(this.#tools[call.toolName], ending));
    const reply = await this.replies([{ ...question, result: undefined }]);
    await thread.checkpoint(withParts(thread.history, [...reply, result]), [question]);
  }

  /** Before each call of the model, when every call so far has ended one way or another. */
  async stepStarting(steps: Steps): Promise<void> {
    const thread = this.#thread;
    const { questions } = thread;
    const fresh = steps.slice(this.#storedSteps).flatMap((step) => step.response.messages);
    if (questions.length + fresh.length === 0) return;
    this.#storedSteps = steps.length;
    const answered = withParts(thread.history, await this.replies(questions));
    const closed = closeCalls(answered, "The call was refused, and did not run.");
    await thread.checkpoint([...closed, ...fresh], questions);
  }

  async replies(questions: readonly HeldQuestion[]): Promise<ToolContent> {
    const setting = { history: this.#thread.history, tools: this.#tools };
    return (await Promise.all(questions.map((held) => replyParts(held, setting)))).flat();
  }
}
