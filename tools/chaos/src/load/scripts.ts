import { FINANCE, OUTSIDER, type Payment, type Verdict } from "../plan.ts";
import type { Random } from "../random.ts";

/** One person's reply to one question. */
export interface Attempt {
  readonly by: string;
  /** `garbage` is an answer that fits no question. */
  readonly verdict: Verdict | "garbage";
  /** Counted from the deadline if there is one, and otherwise from hearing of the question. */
  readonly afterMs: number;
}

/** How people treat a question. Whatever order the attempts land in, the question closes. */
export function scriptFor({ item, amount }: Omit<Payment, "run">, random: Random): Attempt[] {
  const [first, second, third] = random.shuffle(FINANCE) as [string, string, string];
  const approve: Verdict = `approve ${amount}`;
  // Each edit is to another amount, so the body's argument shows whose reply ran it.
  const edit = (less: number): Verdict => `approve ${amount - less}`;
  const refuse = (): Verdict => random.pick(["reject", "reject", "cancel"]);
  // Questions of one run wait for different times, so their replies come in any order.
  const base = item === "timed" ? random.between(-120, 40) : random.between(0, 400);
  const at = (by: string, verdict: Attempt["verdict"]): Attempt => ({
    by,
    verdict,
    afterMs: base + random.between(0, 8),
  });

  const single = (): Attempt[] => [at(first, random.pick([approve, edit(1), refuse()]))];
  const raced = (): Attempt[] => [at(first, edit(1)), at(second, edit(2)), at(third, refuse())];
  const agreed = (): Attempt[] => [at(first, approve), at(second, approve)];
  const split = (): Attempt[] => [at(first, edit(1)), at(second, edit(2)), at(third, edit(2))];
  const vetoed = (): Attempt[] => [at(first, approve), at(second, refuse())];
  const contested = (): Attempt[] => [...agreed(), at(third, refuse())];
  const kinds = item === "quorum" ? [agreed, split, vetoed, contested] : [single, single, raced];
  const meant = random.pick(kinds)();

  const doubled = meant.filter(() => random.percent(25));
  // These arrive when the run has long moved on.
  const late = meant
    .filter(() => random.percent(15))
    .map((attempt) => ({ ...attempt, afterMs: attempt.afterMs + random.between(500, 4000) }));
  const bad = random.percent(10)
    ? [random.pick([at(OUTSIDER, edit(9)), at(first, "garbage")])]
    : [];
  return [...bad, ...meant, ...doubled, ...late];
}
