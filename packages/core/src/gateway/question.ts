import type { Issue } from "../errors.ts";
import type { Envelope, Resolution } from "../wire/envelope.ts";
import type { Json } from "../wire/json.ts";

/** `withdrawn` means that the run moved on without the gateway. */
export type QuestionStatus = "open" | "answered" | "expired" | "cancelled" | "withdrawn";

/** A question's `id`, or the pair of ids that it is derived from. */
export type QuestionRef = string | { readonly thread_id: string; readonly question_id: string };

/** Someone who acts on a question or looks at one. Authenticating them is the caller's job. */
export interface Actor {
  /** An address or a name. Letter case is ignored. */
  readonly by: string;
  /** True for an operator's credential. Those listed in `operators` are operators without it. */
  readonly operator?: boolean;
  /** Through which channel, for the audit trail: `"inbox"`, `"slack"`. `"api"` by default. */
  readonly via?: string;
}

/** People by address, in lower case, and channels by name. */
export interface Audience {
  readonly users: readonly string[];
  readonly channels: readonly string[];
}

/** One person's approval, on the way to a quorum. */
export interface Vote {
  readonly by: string;
  readonly at: string;
  readonly answer: Json;
  /** After this time the vote no longer counts. */
  readonly valid_until: string | null;
}

/** How far a question's outcome has come on its way to the agent. */
export interface OutcomeDelivery {
  /**
   * - `queued`: waiting for a worker, or in its hands
   * - `unconfirmed`: pushed, and the agent's `wait.resumed` has not arrived
   * - `confirmed`: the run resumed
   * - `failed`: given up on until someone calls `retry(message_id)`
   */
  readonly status: "queued" | "unconfirmed" | "confirmed" | "failed";
  readonly message_id: string;
  /** When `status` last changed. */
  readonly at: string;
  /** Why it failed. */
  readonly detail: string | null;
}

/** All that the gateway knows of one question. It is plain JSON, and every time is ISO 8601 UTC. */
export interface Question {
  /** 32 hex digits, derived from the envelope's `thread_id` and `question_id`. */
  readonly id: string;
  /** Rises by one with every change. */
  readonly version: number;
  readonly status: QuestionStatus;
  /** As it was first registered. */
  readonly envelope: Envelope;
  /** The agent whose queue takes the outcome; `null` is one with no name. */
  readonly agent: string | null;
  readonly created_at: string;

  /** Everyone asked so far. If that is nobody, the question is for the operators. */
  readonly asked: Audience;
  /** How many distinct people must approve the same arguments. */
  readonly quorum: number;
  readonly votes: readonly Vote[];

  readonly escalates_at: string | null;
  readonly escalated: boolean;
  readonly expires_at: string | null;
  /** Past `expires_at`, with no default that could be applied. */
  readonly overdue: boolean;
  readonly reminds_at: string | null;

  readonly closed_at: string | null;
  /** Who answered or cancelled; for a quorum, the last to approve. */
  readonly closed_by: string | null;
  /** The winning answer, or the default of an expired question. Otherwise `null`. */
  readonly answer: Json;
  readonly cancelled: { readonly reason: string } | null;
  /** After this time the agent refuses the answer. */
  readonly valid_until: string | null;
  /** `null` while open, and for a withdrawn question, which has nothing to deliver. */
  readonly delivery: OutcomeDelivery | null;
  /** What the agent says that it applied, when that is not the outcome recorded here. */
  readonly applied: Resolution | null;
  /** The last answer that the agent refused, after which the people were asked again. */
  readonly voided: {
    readonly answer: Json;
    readonly by: string | null;
    readonly issues: readonly Issue[];
  } | null;
}
