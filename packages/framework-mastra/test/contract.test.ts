import { frameworkContract } from "@agent-wait/testing";
import { agentHarness } from "./agent-harness.ts";
import { workflowHarness } from "./workflow-harness.ts";

frameworkContract(agentHarness);
frameworkContract(workflowHarness);
