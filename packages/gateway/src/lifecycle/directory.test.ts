import { expect, it } from "vitest";
import { Directory } from "./directory.ts";

const directory = new Directory({ operators: ["Kate@Example.com", "émile@example.com"] });

it("matches addresses whatever their case", () => {
  expect(directory.isOperator({ by: " kATE@example.COM" })).toBe(true);
  expect(directory.isOperator({ by: "ÉMILE@example.com" })).toBe(true);
});

it("does not take the Kelvin sign for a k", () => {
  expect(directory.isOperator({ by: "\u212aate@example.com" })).toBe(false);
});
