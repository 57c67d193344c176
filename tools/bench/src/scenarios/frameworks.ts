import { join } from "node:path";
import { atMost, type Figure } from "../figure.ts";
import type * as langGraphSubject from "../subjects/langgraph.ts";
import type * as mastraSubject from "../subjects/mastra.ts";
import type { Pauses } from "../subjects/pauses.ts";
import type { Rig } from "../support/rig.ts";
import { startSubject } from "../support/subject.ts";
import { medians } from "../support/timing.ts";

export async function langGraph(rig: Rig): Promise<Figure[]> {
  const start = (store?: string): Promise<Pauses> =>
    startSubject<typeof langGraphSubject>(rig, "langgraph", { store });
  return [
    ...(await compare(
      rig,
      "LangGraph on PostgreSQL",
      await start(await rig.newStore("PostgreSQL")),
    )),
    ...(await compare(rig, "LangGraph in memory", await start())),
  ];
}

export async function mastra(rig: Rig): Promise<Figure[]> {
  const url = `file:${join(rig.folder, "mastra.db")}`;
  const subject = await startSubject<typeof mastraSubject>(rig, "mastra", { url });
  return compare(rig, "Mastra on LibSQL", subject);
}

async function compare({ sizes }: Rig, where: string, pauses: Pauses): Promise<Figure[]> {
  const { gated, byHand } = await medians(
    { gated: () => pauses.gated(), byHand: () => pauses.byHand() },
    sizes.samples,
  );
  const measure = `Park and resume, ${where}`;
  return [
    { measure: `${measure}, ms`, value: gated },
    { measure: `${measure}, ms: by hand`, value: byHand },
    { measure: `${measure}: times by hand`, value: gated / byHand, bound: atMost(2.5, 1.25) },
  ];
}
