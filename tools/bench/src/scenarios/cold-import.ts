import { execa } from "execa";
import { atMost, type Figure } from "../figure.ts";
import type { Rig } from "../support/rig.ts";
import { medians } from "../support/timing.ts";

export async function coldImport({ sizes }: Rig): Promise<Figure[]> {
  const { core, zod } = await medians(
    {
      core: () => timeImport("@agent-wait/core", "WaitPublisher"),
      zod: () => timeImport("zod", "z"),
    },
    sizes.coldStarts,
  );
  return [
    { measure: "Cold import of core, ms", value: core },
    { measure: "Cold import of zod, ms", value: zod },
    { measure: "Cold import of core: times zod", value: core / zod, bound: atMost(1.5, 1.2) },
  ];
}

/** The import alone, in a new process. Counting Node's own start would flatter the ratio. */
async function timeImport(specifier: string, exported: string): Promise<number> {
  const script = `
    const began = performance.now();
    const loaded = await import("${specifier}");
    const ms = performance.now() - began;
    if (!loaded.${exported}) throw new Error("${specifier} has no ${exported}.");
    console.log(String(ms));`;
  const { stdout } = await execa(process.execPath, ["--input-type=module", "--eval", script], {
    cwd: import.meta.dirname,
    env: { NODE_DISABLE_COMPILE_CACHE: "1" },
  });
  return Number(stdout);
}
