export { GatewayClient } from "./gateway-client.ts";
export type * from "./shapes.ts";
export { GatewayClientError, type GatewayClientOptions } from "./transport.ts";
