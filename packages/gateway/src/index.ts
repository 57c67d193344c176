export type {
  Actor,
  AnswerResult,
  Audience,
  AuditEvent,
  AuditQuery,
  DayStats,
  FailedDelivery,
  FailureQuery,
  GatewayDelivery,
  GatewayMetrics,
  OutcomeDelivery,
  Page,
  Question,
  QuestionQuery,
  QuestionRef,
  QuestionStatus,
  Vote,
} from "@agent-wait/core/gateway";
export type {
  Credential,
  CredentialPurpose,
  CredentialRequest,
  Credentials,
  Principal,
} from "./access/credential.ts";
export type { LinkClaims, Links } from "./access/links.ts";
export type {
  Channel,
  ChannelContext,
  Notification,
  NotificationKind,
} from "./channels/channel.ts";
export { DeliveryError, GatewayError, type GatewayErrorCode } from "./errors.ts";
export type { Gateway } from "./gateway.ts";
export type { GatewayOptions } from "./options.ts";
export type { PushTarget } from "./queue/push-target.ts";

// The inbox
export { signInLink, type SignInLinkOptions } from "./inbox/access/sign-in-link.ts";
export type {
  InboxOptions,
  OidcOptions,
  SendSignInLink,
  SignInMail,
  Visitor,
} from "./inbox/options.ts";

// Serving
export { defineConfig, type GatewayConfig } from "./config/config.ts";
export type { AppOptions } from "./http/app.ts";
export { createGateway } from "./create-gateway.ts";
export { WebhookPush, type WebhookPushOptions } from "./queue/webhook-push.ts";

// Showing a question and reading its answer, for a channel that has controls of its own
export { answerForm, type AnswerForm } from "./inbox/forms/answer-form.ts";
export type { Entries, Field, FieldKind, FieldOption } from "./inbox/forms/field.ts";
export { readAnswer, type Submission } from "./inbox/forms/read-answer.ts";
export type { Problem, Reading } from "./inbox/forms/read-fields.ts";
export {
  summarizeAnswer,
  type AnswerSummary,
  type Change,
} from "./inbox/presentation/answer-summary.ts";
export { ballotsOf, type Ballot } from "./inbox/presentation/ballots.ts";
export {
  labelOf,
  valueText,
  type LabelledValue,
  type ShownValue,
} from "./inbox/presentation/labelled-values.ts";
export {
  audienceText,
  decidersOf,
  durationText,
  nextDeadline,
  statusText,
  type Deadline,
} from "./inbox/presentation/standing.ts";
export { summarize, type QuestionSummary } from "./inbox/presentation/summary.ts";
export { visibleText } from "./inbox/presentation/visible-text.ts";
