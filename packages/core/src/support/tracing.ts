interface SpanContext {
  traceId: string;
  spanId: string;
  traceFlags: number;
}

interface Span {
  spanContext(): SpanContext;
  setStatus(status: { code: number }): unknown;
  end(): void;
}

/** The part of an OpenTelemetry tracer that is used here: pass `trace.getTracer("agent-wait")`. */
export interface Tracer {
  startActiveSpan<Result>(
    name: string,
    options: { attributes: Record<string, string>; links: { context: SpanContext }[] },
    run: (span: Span) => Result,
  ): Result;
}

export interface SpanDescription {
  readonly name: string;
  /** Ids only: spans leave the process, as logs do. */
  readonly attributes: Record<string, string>;
  /**
   * W3C `traceparent`s of the spans that led to this one. They are links and not parents because
   * days may lie between them.
   */
  readonly links?: readonly (string | null | undefined)[];
}

const TRACEPARENT = /^00-([\da-f]{32})-([\da-f]{16})-([\da-f]{2})$/;
const STATUS_ERROR = 2;

/** Runs `work` in a span and gives it that span's `traceparent`. With no tracer it only calls it. */
export function traced<Result>(
  tracer: Tracer | undefined,
  { name, attributes, links = [] }: SpanDescription,
  work: (traceparent: string | undefined) => Promise<Result>,
): Promise<Result> {
  if (!tracer) return work(undefined);
  return tracer.startActiveSpan(
    name,
    { attributes, links: links.flatMap(toLink) },
    async (span) => {
      try {
        return await work(toTraceparent(span.spanContext()));
      } catch (error) {
        span.setStatus({ code: STATUS_ERROR });
        throw error;
      } finally {
        span.end();
      }
    },
  );
}

function toLink(traceparent: string | null | undefined): { context: SpanContext }[] {
  const [, traceId, spanId, flags] = TRACEPARENT.exec(traceparent ?? "") ?? [];
  if (!traceId || !spanId || !flags) return [];
  return [{ context: { traceId, spanId, traceFlags: Number.parseInt(flags, 16) } }];
}

function toTraceparent({ traceId, spanId, traceFlags }: SpanContext): string | undefined {
  // A tracer with no SDK behind it hands out all-zero ids.
  if (/^0+$/.test(traceId)) return undefined;
  return `00-${traceId}-${spanId}-${traceFlags.toString(16).padStart(2, "0")}`;
}
