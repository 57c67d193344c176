import type { Issue } from "../errors.ts";
import type { FeaturesSpec } from "../wire/features.ts";
import {
  assertNoProblems,
  CLEAR_FEATURE,
  Feature,
  snakeCase,
  type ClearFeature,
  type FeatureSet,
} from "./feature.ts";
import { NotBy, Quorum, Reminders, Routing, Ttl } from "./features.ts";

const BUILT_IN = {
  routing: Routing,
  ttl: Ttl,
  reminders: Reminders,
  quorum: Quorum,
  notBy: NotBy,
} as const;

/** The built-in features, and your own under any other name. */
export type FeatureMap = {
  readonly [Name in keyof typeof BUILT_IN]?:
    | InstanceType<(typeof BUILT_IN)[Name]>
    | ClearFeature
    | undefined;
} & { readonly [name: string]: Feature | ClearFeature | undefined };

/** A set of features that are valid together. It is what a policy's flat fields resolve into. */
export class RunFeatures implements FeatureSet {
  readonly features: FeatureMap;

  /** @throws `invalid_policy`, listing every problem. */
  constructor(features: FeatureMap = {}) {
    this.features = Object.freeze({ ...features });
    assertNoProblems("RunFeatures", () => this.problems());
  }

  get<Kind extends Feature>(kind: abstract new (...args: never[]) => Kind): Kind | undefined {
    return Object.values(this.features).find((feature) => feature instanceof kind) as
      | Kind
      | undefined;
  }

  /** What is wrong with each feature, and between them. */
  problems(): Issue[] {
    return this.#present().flatMap(([name, feature]) => {
      const misplaced = placementProblem(name, feature);
      const messages = misplaced
        ? [misplaced]
        : [
            ...feature.validate(),
            ...feature.crossRules().flatMap((rule) => (rule.holds(this) ? [] : [rule.message])),
          ];
      return messages.map((message) => ({ path: [name], message }));
    });
  }

  toJSON(): FeaturesSpec {
    return Object.fromEntries(
      this.#present().map(([name, feature]) => [snakeCase(name), feature.toJSON()]),
    );
  }

  #present(): [string, Feature][] {
    return Object.entries(this.features).filter(
      (entry): entry is [string, Feature] => entry[1] !== undefined && entry[1] !== CLEAR_FEATURE,
    );
  }
}

// A gateway enforces the built-in features by name, so one under a misspelt name would do nothing.
function placementProblem(name: string, feature: unknown): string | undefined {
  for (const [home, kind] of Object.entries(BUILT_IN)) {
    if (feature instanceof kind)
      return name === home ? undefined : `A ${kind.name} goes under "${home}"`;
    if (snakeCase(name) === snakeCase(home)) return `Expected a \`new ${kind.name}(…)\``;
  }
  return feature instanceof Feature ? undefined : "Expected an instance of a Feature subclass";
}
