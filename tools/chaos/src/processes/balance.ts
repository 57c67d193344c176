import { GatewayClient } from "@agent-wait/gateway-client";

/** A client behind a load balancer: each request goes to the next gateway, alive or not. */
export function balancedClient(gateways: readonly string[], token: string): GatewayClient {
  let turn = 0;
  return new GatewayClient({
    url: "http://127.0.0.1",
    token,
    async fetch(request) {
      const { pathname, search } = new URL(request.url);
      const { method, headers, signal } = request;
      const body = request.body && (await request.text());
      const gateway = gateways[turn++ % gateways.length];
      return fetch(`${gateway}${pathname}${search}`, { method, headers, signal, body });
    },
  });
}
