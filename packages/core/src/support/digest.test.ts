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
