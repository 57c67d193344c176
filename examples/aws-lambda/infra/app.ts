import { App } from "aws-cdk-lib";
import { RefundsStack } from "./refunds-stack.ts";

// The CDK's command line names the folder. Run alone, this needs no account and makes no request.
const app = new App({ outdir: process.env.CDK_OUTDIR ?? "cdk.out", analyticsReporting: false });
new RefundsStack(app, "Refunds");
app.synth();
