import { AsyncLocalStorage } from "node:async_hooks";
import { randomUUID } from "node:crypto";
import { assertLeaseHeld, type RunRequest } from "@agent-wait/core";
import { RunFenceConflictError, type RunFence, type WorkflowsStorage } from "@mastra/core/storage";

// A run is one row, which Mastra overwrites whether or not it still holds the run's lease. A process
// that stalls and wakes would put the run back to where it had been, and calls that have since been
// approved and made would be asked about and made again. So each write made for a thread carries
// the claim that it was made under, and the store refuses it if the run has been claimed since.

const WRITES = [
  "persistWorkflowSnapshot",
  "updateWorkflowState",
  "updateWorkflowResults",
  "deleteWorkflowRunById",
] as const;

/** One call of an adapter. */
interface Tenure extends Pick<RunRequest, "threadId" | "signal"> {
  readonly store: WorkflowsStorage;
  /** The name of Mastra's lease on the thread's run. */
  readonly lease: string;
  /** Absent if the store has no run fencing. The signal alone then stops a late write. */
  fence: RunFence | undefined;
  over: boolean;
}

const tenures = new AsyncLocalStorage<Tenure>();
const guarded = new WeakSet<WorkflowsStorage>();

/** Runs `work` so that it can store nothing once the thread has passed to another process. */
export async function fenced<Value>(
  store: WorkflowsStorage,
  { threadId, signal }: RunRequest,
  { lease, starts }: { readonly lease: string; readonly starts: boolean },
  work: () => Promise<Value>,
): Promise<Value> {
  guard(store);
  const tenure: Tenure = { store, threadId, signal, lease, fence: undefined, over: false };
  try {
    return await tenures.run(tenure, async () => {
      if (!(await store.supportsRunFencing())) return work();
      const held = await store.getRunOwnership({ runId: lease });
      if (held) tenure.fence = fenceOf(lease, held);
      // Mastra writes a new run before it claims it, and never claims a new agent's.
      const claim = { runId: lease, ownerId: randomUUID(), leaseMs: 1, force: true };
      if (starts || !held) await store.claimRunOwnership(claim);
      return work();
    });
  } finally {
    tenure.over = true;
  }
}

/** Mastra calls its store directly, so the store is changed, for calls made inside `fenced` alone. */
function guard(store: WorkflowsStorage): void {
  if (guarded.has(store)) return;
  guarded.add(store);

  const tenureOver = (runId: string): Tenure | undefined => {
    const tenure = tenures.getStore();
    // A step may leave another run going in the background, which is no part of this thread.
    if (tenure?.store !== store || (tenure.over && runId !== tenure.threadId)) return undefined;
    assertLeaseHeld(tenure.signal);
    return tenure;
  };

  for (const name of WRITES) {
    const write = store[name].bind(store) as (args: object) => Promise<never>;
    store[name] = async (args: { runId: string; fence?: RunFence }) => {
      const fence = tenureOver(args.runId)?.fence;
      return write(fence ? { ...args, fence: args.fence ?? fence } : args);
    };
  }

  const claim = store.claimRunOwnership.bind(store);
  store.claimRunOwnership = async (args) => {
    const tenure = tenureOver(args.runId);
    if (tenure?.lease !== args.runId) return claim(args);
    // Mastra forces some claims, which would let a stalled process take the run back.
    const claimed = await claim({ ...args, expectedGeneration: tenure.fence?.generation ?? 0 });
    if (!claimed.acquired)
      throw new RunFenceConflictError(
        tenure.fence ?? { ...args, generation: 0 },
        "claimRunOwnership",
      );
    tenure.fence = fenceOf(args.runId, claimed.record);
    return claimed;
  };
}

function fenceOf(runId: string, { generation, ownerId }: Omit<RunFence, "runId">): RunFence {
  return { runId, generation, ownerId };
}
