import { LIMITS, parseReply, replySchema } from "@agent-wait/core";
import { z } from "zod";
import { assertFits } from "../input.ts";
import { route, type Route } from "../route.ts";
import { answerResultSchema, questionSchema } from "../schemas.ts";
import { shownTo } from "../scope.ts";

const names = z.array(z.string().min(1)).optional();

const onOpenQuestion = {
  method: "post",
  openTo: ["person"],
  statuses: { 200: "The question as it now is." },
  returns: questionSchema,
  refusals: ["not_found", "already_closed"],
} as const;

export const decisionRoutes: readonly Route[] = [
  route({
    name: "answer",
    method: "post",
    path: "/v1/answers",
    summary: "Answer a question, as the token's owner",
    openTo: ["person"],
    body: replySchema,
    parse: parseReply,
    statuses: { 200: "The answer decided the question, counted as a vote, or was a repeat." },
    returns: answerResultSchema,
    refusals: ["invalid_message", "not_found", "already_closed", "invalid_answer"],
    async handle({ gateway, caller, body }) {
      assertFits(body.answer, LIMITS.valueBytes);
      const { status, question } = await gateway.answer(body, caller.actor);
      return Response.json({ status, question: shownTo(caller, question) });
    },
  }),

  route({
    ...onOpenQuestion,
    name: "cancel",
    path: "/v1/questions/{id}/cancel",
    summary: "Close a question with no answer, so that nothing gated runs",
    body: z.object({ reason: z.string() }),
    async handle({ gateway, caller, id, body }) {
      return Response.json(shownTo(caller, await gateway.cancel(id, { ...body, ...caller.actor })));
    },
  }),

  route({
    ...onOpenQuestion,
    name: "forward",
    path: "/v1/questions/{id}/forward",
    summary: "Ask more people",
    body: z.object({
      to: z.strictObject({ users: names, channels: names }),
      note: z.string().optional(),
    }),
    async handle({ gateway, caller, id, body }) {
      return Response.json(await gateway.forward(id, { ...body, ...caller.actor }));
    },
  }),

  route({
    ...onOpenQuestion,
    name: "remind",
    path: "/v1/questions/{id}/remind",
    summary: "Remind everyone who was asked",
    async handle({ gateway, caller, id }) {
      return Response.json(await gateway.remind(id, caller.actor));
    },
  }),
];
