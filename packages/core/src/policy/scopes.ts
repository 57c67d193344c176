import { AsyncLocalStorage } from "node:async_hooks";
import { assertPolicy, functionField, policyIssues, type Policy } from "./policy.ts";

export type NodePolicy<State> = Policy & {
  /** Picks what is published as `runtime.state`. By default no state leaves the process. */
  readonly state?: (state: State) => unknown;
};

interface NodeScope {
  readonly policies: readonly Policy[];
  readonly state: (() => unknown) | undefined;
}

let processPolicy: Policy = {};
const nodeScope = new AsyncLocalStorage<NodeScope>();

/** Sets the policy that every question in this process starts from, in place of any earlier one. */
export function init(policy: Policy): void {
  assertPolicy("init()", policyIssues(policy));
  processPolicy = { ...policy };
}

/** Wraps a node so that the questions asked while it runs inherit `policy`. Wrappers may nest. */
export function hitlNode<State, Rest extends unknown[], Output>(
  policy: NodePolicy<NoInfer<State>>,
  node: (state: State, ...rest: Rest) => Output,
): (state: State, ...rest: Rest) => Output {
  assertPolicy("hitlNode()", policyIssues(policy, { state: functionField }));
  const { state: pick, ...own } = policy;
  const scoped = (state: State, ...rest: Rest): Output => {
    const outer = nodeScope.getStore();
    const scope = {
      policies: [...(outer?.policies ?? []), own],
      state: pick ? () => pick(state) : outer?.state,
    };
    return nodeScope.run(scope, node, state, ...rest);
  };
  return Object.defineProperty(scoped, "name", { value: node.name });
}

/** The policies in force here, lowest first. */
export function inheritedPolicies(): readonly Policy[] {
  return [processPolicy, ...(nodeScope.getStore()?.policies ?? [])];
}

/** The state that the enclosing `hitlNode` chose to publish, if it chose any. */
export function attachedState(): unknown {
  return nodeScope.getStore()?.state?.();
}
