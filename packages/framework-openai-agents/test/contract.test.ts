import { frameworkContract } from "@agent-wait/testing";
import { harness } from "./harness.ts";

frameworkContract(harness);
