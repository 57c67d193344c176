import { deepEqual, equal } from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { parseDuration } from "@agent-wait/core";
import { DBOS } from "@dbos-inc/dbos-sdk";
import { sql } from "../support/sql.ts";
import { sustain, timed } from "../support/timing.ts";
import { APPROVE, POLICY, POOL_SIZE, REFUND } from "../workload.ts";
import type { Contender } from "./gateway.ts";

const TOPIC = "approval";
const timeoutSeconds = parseDuration(POLICY.timeout);

/** DBOS's own pattern for a human in the loop, with no step, event or queue to slow it. */
export async function open({ store }: { readonly store: string }): Promise<Contender> {
  const approval = DBOS.registerWorkflow(
    (_refund: typeof REFUND) => DBOS.recv(TOPIC, { timeoutSeconds }),
    { name: "approval" },
  );
  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl: store,
    systemDatabasePoolSize: POOL_SIZE,
    enableOTLP: false,
    tracingEnabled: false,
    logLevel: "error",
  });
  await DBOS.launch();
  let cycles = 0;

  async function cycle(): Promise<number> {
    const workflowID = randomUUID();
    const handle = await DBOS.startWorkflow(approval, { workflowID })(REFUND);
    cycles++;
    return timed(async () => {
      await DBOS.send(workflowID, APPROVE, TOPIC);
      deepEqual(await handle.getResult(), APPROVE);
    });
  }

  return {
    run: (load) => sustain(cycle, load),
    async verify() {
      const succeeded = "select count(*)::int from dbos.workflow_status where status = 'SUCCESS'";
      const [row] = await sql<{ count: number }>(store, succeeded);
      equal(row?.count, cycles);
    },
  };
}
