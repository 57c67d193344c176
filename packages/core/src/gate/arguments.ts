import { AgentWaitError } from "../errors.ts";
import { digest } from "../support/digest.ts";
import { isJson, isPlainObject, toJson } from "../wire/json.ts";

// A framework replays a call to resume it, and the arguments may come out differently: a random
// default, a price fetched again. The body must get what was parked. Digests tell which arguments
// changed, without storing the secrets and the bulk that `show` left out.

const WHOLE = "";

export function digestArguments(args: unknown): Record<string, string> {
  const present = Object.entries(fieldsOf(args)).filter(([, value]) => value !== undefined);
  return Object.fromEntries(present.map(([name, value]) => [name, digestOf(value)]));
}

/**
 * The arguments as they were parked. One that changed is taken from what was shown, if it was
 * shown exactly; otherwise nobody can say what was approved, and this throws.
 */
export function restoreArguments<Args>(
  live: Args,
  digests: Readonly<Record<string, string>>,
  shown: unknown,
): Args {
  const now = digestArguments(live);
  if (digest(now) === digest(digests)) return live;

  const [current, published] = [fieldsOf(live), fieldsOf(shown)];
  const restored = Object.entries(digests).map(([name, parked]): [string, unknown] => {
    if (now[name] === parked) return [name, current[name]];
    // JSON cannot stand in for a Date or a class instance.
    const plain = current[name] === undefined || isJson(current[name]);
    if (plain && digestOf(published[name]) === parked) return [name, published[name]];
    throw new AgentWaitError(
      "arguments_changed",
      `The argument "${name}" changed after the question was asked, so the body did not run. ` +
        "Compute it in a step that the framework stores, so that a replay gives the same value.",
    );
  });
  const fields = Object.fromEntries(restored);
  return (isPlainObject(live) ? fields : fields[WHOLE]) as Args;
}

function fieldsOf(args: unknown): Record<string, unknown> {
  return isPlainObject(args) ? args : { [WHOLE]: args };
}

function digestOf(value: unknown): string {
  return digest(toJson(value, "An argument of the gated call"));
}
