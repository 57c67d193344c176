import { readFileSync } from "node:fs";
import { SqliteSaver } from "@langchain/langgraph-checkpoint-sqlite";
import { expect, it } from "vitest";
import { storedRunGraph } from "./stored-run.ts";
import { APPROVE, host, ON_THREAD, THREAD, toolResults } from "./support.ts";

it("resumes a run that was parked in format 1", async () => {
  const checkpointer = SqliteSaver.fromConnString(":memory:");
  // The first read creates the tables.
  await checkpointer.getTuple(ON_THREAD);
  checkpointer.db.exec(
    readFileSync(new URL("fixtures/parked-format-1.sql", import.meta.url), "utf8"),
  );
  const ran: string[] = [];
  const { publisher, start, answer } = host(storedRunGraph(checkpointer, ran));

  const open = await publisher.pending(THREAD);
  expect(open).toMatchObject([
    {
      question_id: "2bbbe3810128593031cf907cfba858a4",
      question: { function: "refund", args: { order: "o2" } },
      asked_at: "2026-12-25T17:41:43Z",
      expires_at: "2026-12-28T17:41:43Z",
    },
  ]);

  const { result } = await answer(open[0], APPROVE);
  expect(toolResults(result)).toEqual(["refunded o1", "refunded o2"]);
  expect(ran).toEqual(["o2 da0d11c1-5500-40d1-866d-50dcb63c458e"]);
  expect((await start({}, "m1")).status).toBe("stale");
});
