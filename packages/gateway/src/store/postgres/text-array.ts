const TEXT_OID = 25;

/**
 * A `text[]` in PostgreSQL's binary format, which `pg` sends as it is. In the text format every
 * quote of every JSON document is escaped here and unescaped there, for a tenth of a commit's time.
 */
export function textArray(values: readonly (string | null)[]): Buffer {
  // Dimensions, a flag that the server ignores, the element's type, the length and the lower bound.
  const header = [1, 0, TEXT_OID, values.length, 1];
  const size = values.reduce((sum, value) => sum + 4 + Buffer.byteLength(value ?? ""), 0);
  const buffer = Buffer.allocUnsafe(4 * header.length + size);
  let offset = header.reduce((at, field) => buffer.writeInt32BE(field, at), 0);
  for (const value of values) {
    const length = value === null ? -1 : buffer.write(value, offset + 4);
    offset = buffer.writeInt32BE(length, offset) + Math.max(length, 0);
  }
  return buffer;
}
