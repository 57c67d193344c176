import {
  AgentWaitError,
  bareInterrupt,
  gatedInterrupt,
  readParked,
  type Interrupt,
} from "@agent-wait/core";
import { INTERRUPT, isInterrupted } from "@langchain/langgraph";
import { middlewareQuestion } from "./middleware.ts";
import { FRAMEWORK, type NativeQuestion, type Pause } from "./native-question.ts";

export function nativeQuestion(pause: Pause): NativeQuestion {
  const { id, value, response_schema: answerSchema } = pause;
  return (
    middlewareQuestion(pause) ?? {
      interrupt: bareInterrupt({ id, framework: FRAMEWORK, value, answerSchema }),
      translate: (answer) => ({ ok: true, value: answer }),
      decline: () => undefined,
    }
  );
}

/** The questions in what `invoke` returned, or in the chunks of a stream that has been drained. */
export function questionsIn(result: unknown): Interrupt[] {
  if (Symbol.asyncIterator in Object(result) || result instanceof Promise) {
    throw new AgentWaitError(
      "invalid_options",
      "publishInterrupts() needs a run that has ended. Await invoke(), or collect the stream's chunks into an array.",
    );
  }
  // With subgraphs, each level reports the same pause.
  const pauses = new Map(pausesIn(result).map((pause) => [pause.id, pause]));
  return [...pauses.values()].map((pause) => {
    const parked = readParked(pause.value);
    return parked ? gatedInterrupt(parked, pause.id) : nativeQuestion(pause).interrupt;
  });
}

// A chunk may be a tuple that starts with its namespace and its mode.
function pausesIn(value: unknown): Pause[] {
  if (Array.isArray(value)) return value.flatMap(pausesIn);
  return isInterrupted(value) ? (value[INTERRUPT] as Pause[]) : [];
}
