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
export type { AnswerResult, Gateway, GatewayDelivery } from "./gateway.ts";
export type { AuditEvent } from "./lifecycle/audit-event.ts";
export type {
  Actor,
  Audience,
  OutcomeDelivery,
  Question,
  QuestionRef,
  QuestionStatus,
  Vote,
} from "./lifecycle/question.ts";
export type { GatewayOptions } from "./options.ts";
export type {
  AuditQuery,
  DayStats,
  FailedDelivery,
  FailureQuery,
  GatewayMetrics,
  Page,
  QuestionQuery,
} from "./queries.ts";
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
