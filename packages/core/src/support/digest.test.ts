import * as fc from "fast-check";
import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { digest } from "./digest.ts";

test("is the start of the SHA-256 of the parts as JSON with sorted keys, since stored ids rest on it", () => {
  const expected = createHash("sha256")
    .update('["t",{"a":[1],"b":null}]')
    .digest("hex")
    .slice(0, 32);
  expect(digest("t", { b: null, a: [1] })).toBe(expected);
});

test("parts cannot run into each other", () => {
  expect(digest("a|b", "c")).not.toBe(digest("a", "b|c"));
});

test("gives strings the same digest on the short way as on the general one", async () => {
  await fc.assert(
    fc.property(fc.array(fc.string({ unit: "binary" })), (parts) => {
      const disguised = parts.map((part) => ({ toJSON: () => part }));
      expect(digest(...parts)).toBe(digest(...disguised));
    }),
    { seed: 1 },
  );
});
