import { join } from "node:path";
import { Stage, type Duration } from "aws-cdk-lib";
import { Role, ServicePrincipal } from "aws-cdk-lib/aws-iam";
import { Architecture, Code, Function, Runtime } from "aws-cdk-lib/aws-lambda";
import { LogGroup, RetentionDays } from "aws-cdk-lib/aws-logs";
import type { Construct } from "constructs";
import { bundle } from "./bundle.ts";

export interface BundledFunctionProps {
  /** A file of `src/` that exports `handler`. */
  readonly entry: string;
  readonly timeout: Duration;
  readonly environment: Record<string, string>;
}

/** A function that may write its own log, and do nothing else until it is granted more. */
export function bundledFunction(
  scope: Construct,
  id: string,
  { entry, ...props }: BundledFunctionProps,
): Function {
  const outdir = join(Stage.of(scope)?.outdir ?? "cdk.out", `bundle.${id}`);
  bundle(entry, outdir);
  // The CDK's default role may write to every log group in the account.
  const role = new Role(scope, `${id}Role`, {
    assumedBy: new ServicePrincipal("lambda.amazonaws.com"),
  });
  const logGroup = new LogGroup(scope, `${id}Logs`, { retention: RetentionDays.ONE_MONTH });
  logGroup.grantWrite(role);
  return new Function(scope, id, {
    ...props,
    role,
    logGroup,
    code: Code.fromAsset(outdir),
    handler: "index.handler",
    runtime: Runtime.NODEJS_24_X,
    architecture: Architecture.ARM_64,
    memorySize: 512,
  });
}
