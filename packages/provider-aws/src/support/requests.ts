interface Command {
  readonly middlewareStack: {
    add(
      middleware: <Next>(next: Next) => Next,
      options: { name: string; step: "finalizeRequest"; priority: "high"; override: true },
    ): void;
  };
}

/**
 * Has this command sent once, whatever the client's `maxAttempts`. A client that the host passes
 * in keeps its retries for the host's own commands.
 */
export function once<Sent extends Command>(command: Sent): Sent {
  command.middlewareStack.add((next) => next, {
    name: "retryMiddleware",
    step: "finalizeRequest",
    priority: "high",
    override: true,
  });
  return command;
}

const REQUEST_TIMEOUT_MS = 10_000;

/** A time limit for one request, since the SDK sets none. `waitMs` is how long it is meant to wait. */
export function timeLimit(waitMs = 0): AbortSignal {
  return AbortSignal.timeout(waitMs + REQUEST_TIMEOUT_MS);
}
