import type { Gateway } from "@agent-wait/gateway";
import { expectTypeOf } from "vitest";
import type { GatewayClient } from "./gateway-client.ts";

// Code written for the embedded gateway compiles against the client.
expectTypeOf<GatewayClient>().toExtend<Pick<Gateway, keyof GatewayClient>>();
