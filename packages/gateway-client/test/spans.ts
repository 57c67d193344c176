import { BasicTracerProvider, SimpleSpanProcessor } from "@opentelemetry/sdk-trace-base";

export interface EndedSpan {
  readonly name: string;
  readonly id: string;
  readonly links: readonly string[];
}

/** A tracer of the real SDK, which hands each span to `onEnd`. */
export function tracerFor(onEnd: (span: EndedSpan) => void) {
  const processor = new SimpleSpanProcessor({
    export(spans, done) {
      for (const span of spans) {
        const links = span.links.map(({ context }) => context.spanId);
        onEnd({ name: span.name, id: span.spanContext().spanId, links });
      }
      done({ code: 0 });
    },
    shutdown: async () => {},
  });
  return new BasicTracerProvider({ spanProcessors: [processor] }).getTracer("test");
}
