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
