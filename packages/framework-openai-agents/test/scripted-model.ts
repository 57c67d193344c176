import type { ModelMessage, ModelTurn } from "@agent-wait/testing/stubs";
import {
  setTracingDisabled,
  type AgentInputItem,
  type AgentOutputItem,
  type Model,
} from "@openai/agents";
import {
  assistantMessage,
  functionCall,
  modelResponder,
  ScriptedModel,
} from "@openai/agents/testing";

// Every test and child process loads this file, so none sends a trace, whatever its environment.
setTracingDisabled(true);

type Output = AgentOutputItem[];

/** The SDK's own scripted model, with no end to its script. */
export function scriptedModel(
  respond: (messages: ModelMessage[]) => Output | Promise<Output>,
): Model {
  const once = () =>
    new ScriptedModel([modelResponder(({ request }) => respond(messagesOf(request.input)))]);
  return {
    getResponse: (request) => once().getResponse(request),
    getStreamedResponse: (request) => once().getStreamedResponse(request),
  };
}

export function outputOf({ calls, text }: ModelTurn): Output {
  if (calls.length === 0) return [assistantMessage(text)];
  return calls.map(({ id, name, args }) => functionCall(name, args, { callId: id }));
}

function messagesOf(input: string | AgentInputItem[]): ModelMessage[] {
  if (typeof input === "string") return [{ role: "user", text: input }];
  return input.flatMap((item): ModelMessage[] => {
    if ("role" in item)
      return item.role === "user" ? [{ role: "user", text: textOf(item.content) }] : [];
    if (item.type === "function_call_result" || item.type === "shell_call_output") {
      return [{ role: "tool", text: textOf(item.output) }];
    }
    const isMcpAnswer = item.type === "hosted_tool_call" && item.name === "mcp_approval_response";
    return isMcpAnswer ? [{ role: "tool", text: textOf(item.providerData) }] : [];
  });
}

function textOf(content: unknown): string {
  if (typeof content === "string") return content;
  if (Array.isArray(content)) return content.map(textOf).join("");
  return (content as { text?: string }).text ?? JSON.stringify(content);
}
