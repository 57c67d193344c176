import { globSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export const ROOT: string = join(import.meta.dirname, "../../..");

export interface Manifest {
  readonly name: string;
  readonly exports?: Record<string, string | { readonly types: string }>;
  readonly dependencies?: Record<string, string>;
  readonly devDependencies?: Record<string, string>;
  readonly peerDependencies?: Record<string, string>;
}

export interface Package {
  readonly folder: string;
  readonly manifest: Manifest;
}

export function readManifest(folder: string): Manifest {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8")) as Manifest;
}

/** The packages under `packages/`, or under another top-level folder. */
export function packagesIn(parent = "packages"): Package[] {
  return globSync(join(ROOT, parent, "*/package.json"))
    .sort()
    .map((file) => ({ folder: dirname(file), manifest: readManifest(dirname(file)) }));
}

/** A package's entry points that have types: the specifier to import, and its declaration file. */
export function entriesOf({ folder, manifest }: Package): { specifier: string; types: string }[] {
  return Object.entries(manifest.exports ?? {}).flatMap(([path, target]) =>
    typeof target === "string"
      ? []
      : { specifier: manifest.name + path.slice(1), types: join(folder, target.types) },
  );
}
