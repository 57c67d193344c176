import { z } from "zod";

/** What a button or a modal stands for. It holds ids only, and comes back under Slack's signature. */
export interface Intent {
  readonly question: string;
  /** `second` joins a ballot of a quorum. `form` and `refuse` open a modal. */
  readonly type: "approve" | "second" | "form" | "refuse";
  /** For `second`. */
  readonly ballot?: string | undefined;
  /** For `refuse`: a position in the form's `actions`. */
  readonly action?: number | undefined;
  /** In a modal: the address of the member for whom it was opened, who alone can submit it. */
  readonly by?: string | undefined;
}

const schema = z.object({
  v: z.literal(1),
  question: z.string(),
  type: z.enum(["approve", "second", "form", "refuse"]),
  ballot: z.string().optional(),
  action: z.int().optional(),
  by: z.string().optional(),
});

// Cards stay in Slack across releases, so this is a stored format.
export function writeIntent(intent: Intent): string {
  return JSON.stringify({ v: 1, ...intent });
}

export function readIntent(text: string): Intent {
  return schema.parse(JSON.parse(text));
}
