import { join } from "node:path";
import { buildSync } from "esbuild";

/** Bundles one file of `src/`, with all that it imports, into `outdir/index.cjs`. */
export function bundle(entry: string, outdir: string): void {
  buildSync({
    entryPoints: [join(import.meta.dirname, "../src", entry)],
    outfile: join(outdir, "index.cjs"),
    bundle: true,
    platform: "node",
    target: "node24",
    // Takes this repository's packages from their source. A copy elsewhere can drop it.
    conditions: ["@agent-wait/source", "module"],
  });
}
