export { PostgresAnnounce, type PostgresAnnounceOptions } from "./postgres-announce.ts";
export { PostgresLock, type PostgresLockOptions } from "./postgres-lock.ts";
