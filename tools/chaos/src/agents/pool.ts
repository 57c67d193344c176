import pg from "pg";

/** A pool whose process outlives the server: `pg` raises a lost connection as an `error` event. */
export function openPool(connectionString: string): pg.Pool {
  const ignore = (): void => {};
  return new pg.Pool({ connectionString })
    .on("error", ignore)
    .on("connect", (client) => client.on("error", ignore));
}
