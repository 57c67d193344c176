export type {
  Actor,
  AnswerResult,
  Audience,
  AuditEvent,
  AuditQuery,
  FailedDelivery,
  FailureQuery,
  GatewayDelivery,
  Page,
  Question,
  QuestionQuery,
  QuestionRef,
  QuestionStatus,
} from "@agent-wait/core/gateway";
export { GatewayClient } from "./gateway-client.ts";
export { GatewayClientError, type GatewayClientOptions } from "./transport.ts";
