// What a gateway takes and returns, embedded or over HTTP. These are types only, and live here so
// that the client needs nothing of the server.
export type * from "./audit-event.ts";
export type * from "./queries.ts";
export type * from "./question.ts";
export type * from "./results.ts";
