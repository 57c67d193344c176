import type { Clock, Json } from "@agent-wait/core";
import type { Audience, Question } from "@agent-wait/core/gateway";
import type { Links } from "../access/links.ts";
import type { Gateway } from "../gateway.ts";

/** `voted` is progress toward a quorum. `reopened` follows an answer that the agent refused. */
export type NotificationKind =
  | "asked"
  | "escalated"
  | "forwarded"
  | "reminded"
  | "voted"
  | "closed"
  | "reopened";

export interface Notification {
  /** The same on every attempt. */
  readonly id: string;
  readonly kind: NotificationKind;
  /** The question as it is now, which may be later than what `kind` tells of. */
  readonly question: Question;
  /**
   * Those newly asked, for `escalated` and `forwarded`; otherwise everyone asked so far. A question
   * for the operators has the configured `operators` as its `users`. Nobody in `notBy` is listed.
   */
  readonly to: Audience;
  /** `to.users` and the members of the groups of `to.channels`, each once. */
  readonly people: readonly string[];
  /** Who caused it, if a person did. */
  readonly by: string | null;
  /** The note of a forward. */
  readonly note: string | null;
  /** 1 at first. */
  readonly attempt: number;
}

export interface ChannelContext {
  /** What this channel last saved for this question, or `null`. */
  readonly state: Json;
  /** Durable once it resolves, even if `notify` then throws. Call it after each message posted. */
  saveState(state: Json): Promise<void>;
  readonly links: Links;
  readonly clock: Clock;
  /** Fires when the attempt has taken too long: after 80% of the gateway's `lease`. */
  readonly signal: AbortSignal;
}

/**
 * Tells people about questions. Notifications come from a durable outbox: at least once, and in
 * order and one at a time for each question. A channel picks the recipients that it can reach.
 */
export interface Channel {
  /** Unique in a gateway, and stable: the outbox and saved state are kept under it. */
  readonly name: string;
  /** The kinds to receive. All by default. */
  readonly kinds?: readonly NotificationKind[];
  /**
   * Whether to receive what events have overtaken, such as `asked` for a question that has since
   * closed. False by default.
   */
  readonly outdated?: boolean;
  /** Makes one attempt. A throw is retried with backoff, which a `DeliveryError` can steer. */
  notify(notification: Notification, context: ChannelContext): Promise<void>;
  /**
   * Serves `/channels/{name}` and all below it, for a service's callbacks. The gateway asks for no
   * credential there, so the channel must authenticate each request itself.
   */
  fetch?(request: Request, gateway: Gateway): Promise<Response>;
}
