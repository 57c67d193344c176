import { trace } from "@opentelemetry/api";
import { pino } from "pino";
import { expectTypeOf } from "vitest";
import type { Logger } from "./logger.ts";
import type { Tracer } from "./tracing.ts";

expectTypeOf(console).toExtend<Logger>();
expectTypeOf(pino()).toExtend<Logger>();
expectTypeOf(trace.getTracer("agent-wait")).toExtend<Tracer>();
