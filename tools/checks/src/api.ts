// Compares each entry point's built declarations with its snapshot in the package's `api/` folder.
// `--update` rewrites the snapshots.
import { mkdirSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from "@microsoft/api-extractor";
import { entriesOf, packagesIn, type Package } from "./repository.ts";

const { update } = parseArgs({ options: { update: { type: "boolean", default: false } } }).values;
const scratch = mkdtempSync(join(tmpdir(), "agent-wait-api-"));

for (const each of packagesIn()) {
  mkdirSync(join(each.folder, "api"), { recursive: true });
  const entries = entriesOf(each);
  let compilerState: CompilerState | undefined;
  for (const { specifier, types } of entries) {
    const config = configFor(each, specifier, types);
    compilerState ??= CompilerState.create(config, {
      additionalEntryPoints: entries.map((entry) => entry.types),
    });
    const { apiReportChanged, errorCount } = Extractor.invoke(config, {
      compilerState,
      localBuild: update,
      printApiReportDiff: !update,
      messageCallback: (message) =>
        void (message.handled ||= message.logLevel === ExtractorLogLevel.Info),
    });
    const failed = errorCount > 0 || (apiReportChanged && !update);
    console.log(`${failed ? "CHANGED" : "ok"} ${specifier}`);
    if (failed) process.exitCode = 1;
  }
}
rmSync(scratch, { recursive: true });
if (process.exitCode)
  console.error("If the change is meant, run `./pnpmw check:api --update` and add a changeset.");

function configFor({ folder }: Package, specifier: string, types: string): ExtractorConfig {
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(folder, "package.json"),
    configObject: {
      projectFolder: folder,
      mainEntryPointFilePath: types,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          compilerOptions: { module: "nodenext", target: "es2024", skipLibCheck: true, types: [] },
          files: [types],
        },
      },
      apiReport: {
        enabled: true,
        includeForgottenExports: true,
        reportFileName: specifier.split("/").slice(1).join("-"),
        reportFolder: join(folder, "api"),
        reportTempFolder: scratch,
      },
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
}
