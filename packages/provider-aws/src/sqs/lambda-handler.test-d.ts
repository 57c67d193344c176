import type { SQSHandler } from "aws-lambda";
import { expectTypeOf } from "vitest";
import type { SqsHandler } from "./lambda-handler.ts";

expectTypeOf<SqsHandler>().toExtend<SQSHandler>();
