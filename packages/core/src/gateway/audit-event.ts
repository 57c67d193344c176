import type { Issue } from "../errors.ts";
import type { Resolution } from "../wire/envelope.ts";
import type { Json } from "../wire/json.ts";
import type { Audience } from "./question.ts";

/** What happened to a question. */
export type Happening =
  | { readonly type: "asked" | "escalated"; readonly to: Audience }
  | { readonly type: "forwarded"; readonly to: Audience; readonly note: string | null }
  | { readonly type: "reminded" | "overdue" }
  /** `voted` is an approval that did not yet make the quorum; `expired` applied the default. */
  | { readonly type: "voted" | "answered" | "expired"; readonly answer: Json }
  | { readonly type: "cancelled"; readonly reason: string }
  | { readonly type: "withdrawn"; readonly applied: Resolution | null }
  /** The agent refused the answer, and the question is open again. */
  | { readonly type: "voided"; readonly answer: Json; readonly issues: readonly Issue[] }
  /** The agent applied something other than the outcome. */
  | { readonly type: "diverged"; readonly applied: Resolution }
  | { readonly type: "pushed" | "resumed" | "retried" }
  | { readonly type: "delivery_failed"; readonly reason: string; readonly detail: string };

/** A happening with its who, when and through which channel. */
export type AuditEntry = Happening & {
  readonly at: string;
  /** `null` when the agent or the gateway itself acted. */
  readonly by: string | null;
  readonly operator: boolean;
  /** The actor's channel, or else `"agent"` or `"gateway"`. */
  readonly via: string;
  /** The question's `id`. */
  readonly question: string;
  readonly thread_id: string;
  readonly question_id: string;
  readonly agent: string | null;
};

/** One line of the append-only audit trail. `seq` rises, with gaps. */
export type AuditEvent = AuditEntry & { readonly seq: number };
