import {
  approvalInterrupt,
  bareInterrupt,
  checkAnswer,
  Content,
  type ActionAnswer,
  type BatchApprovalAnswer,
  type Checked,
  type JsonSchema,
} from "@agent-wait/core";
import { isPlainObject } from "@agent-wait/core/kit";
import { z } from "zod";
import { FRAMEWORK, type NativeQuestion, type Pause } from "./native-question.ts";

// LangChain's `humanInTheLoopMiddleware` stores a malformed answer and then fails on it for ever.
// So its questions take the same answers as a gate's, and only a checked translation reaches it.

const args = z.record(z.string(), z.unknown());
const jsonSchema = z.custom<JsonSchema>(isPlainObject);
const decisionType = z.enum(["approve", "edit", "reject", "respond"]);
const request = z.object({ name: z.string(), args, description: z.string().optional() });

const batchSchema = z.object({
  actionRequests: z.array(request).min(1),
  reviewConfigs: z.array(
    z.object({ allowedDecisions: z.array(decisionType).min(1), argsSchema: jsonSchema.optional() }),
  ),
});

const perCallSchema = request.extend({ type: z.literal("tool_approval") });

/** One of the decisions in a per-call pause's `response_schema`. */
const decisionSchema = z.object({
  properties: z.object({
    type: z.object({ const: decisionType }),
    edited_action: z.object({ properties: z.object({ args: jsonSchema }) }).optional(),
  }),
});

/** A tool call that the middleware holds. */
interface HeldCall extends z.infer<typeof request> {
  readonly allowedDecisions: readonly string[];
  readonly argsSchema?: JsonSchema | undefined;
}

/** `undefined` if the pause is not the middleware's. */
export function middlewareQuestion(pause: Pause): NativeQuestion | undefined {
  const perCall = perCallSchema.safeParse(pause.value).data;
  if (perCall) return perCallQuestion(pause, perCall);

  const batch = batchSchema.safeParse(pause.value).data;
  const calls = batch?.actionRequests.flatMap((call, index) => {
    const review = batch.reviewConfigs[index];
    return review ? { ...call, ...review } : [];
  });
  if (!calls?.[0] || calls.length !== batch?.actionRequests.length) return undefined;
  return calls.length > 1
    ? batchQuestion(pause, calls)
    : callQuestion(pause.id, calls[0], "editedAction", (one) => ({ decisions: [one] }));
}

function perCallQuestion(
  { id, response_schema: schema }: Pause,
  call: z.infer<typeof request>,
): NativeQuestion | undefined {
  const variants = z.array(decisionSchema).safeParse(schema?.oneOf ?? schema?.anyOf ?? [schema]);
  if (!variants.success) return undefined;
  const decisions = variants.data.map(({ properties }) => properties);
  const edit = decisions.find(({ edited_action }) => edited_action)?.edited_action;
  const allowedDecisions = decisions.map(({ type }) => type.const);
  const held = { ...call, allowedDecisions, argsSchema: edit?.properties.args };
  return callQuestion(id, held, "edited_action", (one) => one);
}

function callQuestion(
  id: string,
  call: HeldCall,
  editField: string,
  wrap: (decision: object) => unknown,
): NativeQuestion {
  const { name, args, allowedDecisions, argsSchema } = call;
  const actions = allowedDecisions.map((type) => (type === "edit" ? "approve" : type));
  const fields = isPlainObject(argsSchema?.properties) ? argsSchema.properties : args;
  const interrupt = approvalInterrupt({
    id,
    framework: FRAMEWORK,
    name,
    args,
    argsSchema,
    editable: allowedDecisions.includes("edit") ? Object.keys(fields) : [],
    policy: { allowedActions: [...new Set(actions)] },
  });
  // A recursive schema refers to parts that are not here, and would refuse every answer.
  if (argsSchema && checkAnswer(interrupt.ask, { action: actions[0] }).length > 0) {
    return callQuestion(id, { ...call, argsSchema: undefined }, editField, wrap);
  }
  return {
    interrupt,
    translate(answer) {
      const decision = toDecision(call, answer as ActionAnswer, editField);
      return decision.ok ? { ok: true, value: wrap(decision.value) } : decision;
    },
    decline: (message) =>
      allowedDecisions.includes("reject") ? wrap({ type: "reject", message }) : undefined,
  };
}

/** The middleware takes a turn's decisions all at once, so they are one question. */
function batchQuestion({ id, value }: Pause, calls: readonly HeldCall[]): NativeQuestion {
  const content = Content.batchApproval({
    prompt: `Run these ${calls.length} tool calls?`,
    items: calls.map(({ name, args }, index) => ({
      value: String(index),
      label: name,
      description: JSON.stringify(args),
    })),
  });
  return {
    interrupt: bareInterrupt({ id, framework: FRAMEWORK, value, content }),
    translate(answer) {
      const verdicts = (answer as BatchApprovalAnswer<string>).decisions;
      const checked = calls.map((call, index) =>
        toDecision(call, { action: verdicts[index] ?? "reject" }, "editedAction"),
      );
      const issues = checked.flatMap((one, index) =>
        one.ok
          ? []
          : one.issues.map(({ message }) => ({ path: ["decisions", `${index}`], message })),
      );
      const decisions = checked.flatMap((one) => (one.ok ? [one.value] : []));
      return issues.length > 0 ? { ok: false, issues } : { ok: true, value: { decisions } };
    },
    decline: (message) =>
      calls.every(({ allowedDecisions }) => allowedDecisions.includes("reject"))
        ? { decisions: calls.map(() => ({ type: "reject", message })) }
        : undefined,
  };
}

function toDecision(call: HeldCall, answer: ActionAnswer, editField: string): Checked<object> {
  const { name, args, allowedDecisions } = call;
  const { action, args: edit = {}, reason } = answer;
  const unchanged = Object.keys(edit).length === 0 && allowedDecisions.includes("approve");
  const type = action === "approve" && !unchanged ? "edit" : action;
  if (!allowedDecisions.includes(type)) {
    const message = `"${name}" does not allow this. It takes: ${allowedDecisions.join(", ")}`;
    return { ok: false, issues: [{ path: ["action"], message }] };
  }
  if (type === "respond" && reason === undefined) {
    const message = "Give the text that the model gets in place of the tool's result";
    return { ok: false, issues: [{ path: ["reason"], message }] };
  }
  if (type === "edit") {
    return { ok: true, value: { type, [editField]: { name, args: { ...args, ...edit } } } };
  }
  return {
    ok: true,
    value: type === "approve" || reason === undefined ? { type } : { type, message: reason },
  };
}
