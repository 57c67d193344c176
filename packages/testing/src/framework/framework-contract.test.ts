import { harness } from "../../test/stub-harness.ts";
import { frameworkContract } from "./framework-contract.ts";

frameworkContract(harness);
