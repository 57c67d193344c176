import { isAgentWaitError } from "../errors.ts";

export type LogFields = Readonly<Record<string, unknown>>;

/** Fields first, then the message: `console` and a pino logger both fit as they are. */
export interface Logger {
  debug(fields: LogFields, message: string): void;
  info(fields: LogFields, message: string): void;
  warn(fields: LogFields, message: string): void;
  error(fields: LogFields, message: string): void;
}

/** The console without its debug level, which is the only level that may carry a question. */
export const defaultLogger: Logger = {
  debug: () => {},
  info: (fields, message) => console.info(`agent-wait: ${message}`, fields),
  warn: (fields, message) => console.warn(`agent-wait: ${message}`, fields),
  error: (fields, message) => console.error(`agent-wait: ${message}`, fields),
};

export const silentLogger: Logger = {
  debug: () => {},
  info: () => {},
  warn: () => {},
  error: () => {},
};

/** A logger that adds `bound` to every line. */
export function childLogger(parent: Logger, bound: LogFields): Logger {
  const at = (level: keyof Logger) => (fields: LogFields, message: string) =>
    parent[level]({ ...bound, ...fields }, message);
  return { debug: at("debug"), info: at("info"), warn: at("warn"), error: at("error") };
}

/**
 * An error as a log may show it. Another library's message can quote a payload or a URL with its
 * secret, so only its name and code are kept; ours are written to be logged, up to their issues.
 */
export function errorFields(error: unknown): LogFields {
  if (isAgentWaitError(error)) return { error: error.message.split("\n", 1)[0], code: error.code };
  if (!(error instanceof Error)) return { error: typeof error };
  return { error: error.name, ...("code" in error ? { code: error.code } : {}) };
}
