import type { InboxOptions } from "../inbox/options.ts";
import type { GatewayOptions } from "../options.ts";

export const LOG_LEVELS = ["debug", "info", "warn", "error", "silent"] as const;

/** What `agent-wait.config.ts` exports. Flags and environment variables override it. */
export interface GatewayConfig extends Omit<GatewayOptions, "http" | "logger"> {
  /** The address to listen on. `"127.0.0.1"` by default. */
  readonly host?: string;
  /** 4680 by default. */
  readonly port?: number;
  /** How people sign in to the inbox, or `false` to serve none. Links from the CLI by default. */
  readonly inbox?: InboxOptions | false;
  /** `"info"` by default. Only `"debug"` may log the text of a question. */
  readonly logLevel?: (typeof LOG_LEVELS)[number];
}

/** Types the default export of `agent-wait.config.ts`. It is checked when a command loads it. */
export function defineConfig(config: GatewayConfig): GatewayConfig {
  return config;
}
