import type { ThreadLock } from "@agent-wait/core";
import type { Skips } from "../suite/contract.ts";
import type { LockCase } from "./lock-contract.ts";

export interface LockSubject {
  /** Two locks on one backend, as two replicas would have. They may wait or give up. */
  readonly locks: readonly [ThreadLock, ThreadLock];
  /**
   * Takes the thread's lease from its holder behind its back, as a long pause or a cut connection
   * would, and leaves the thread free. The suite then waits for the holder's signal.
   */
  revoke?(threadId: string): Promise<void>;
  /** Resolves once more time has gone by than a lease lasts without being renewed. */
  outlastLease?(): Promise<void>;
  /** Releases clients and servers. */
  close?(): Promise<void> | void;
}

/** How `lockContract` builds your lock. */
export interface LockHarness {
  readonly name: string;
  /** Called once for each case. Cases use thread ids of their own, so a backend may be shared. */
  build(): Promise<LockSubject> | LockSubject;
  /** The cases, or whole groups, that cannot hold here, each with the reason. */
  readonly skip?: Skips<LockCase>;
}
