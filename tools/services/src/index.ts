export { findProgram, freePort, isAvailable } from "./programs.ts";
export { findPostgres, startPostgres, type Postgres } from "./postgres.ts";
