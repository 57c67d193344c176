import * as fc from "fast-check";
import { expect, test } from "vitest";
import { durationProblem, parseDuration } from "./duration.ts";

test.each([
  [90, 90],
  [0.5, 0.5],
  ["PT30M", 1800],
  ["P3D", 259_200],
  [" p1w ", 604_800],
  ["P1DT1.5H", 91_800],
])("%j is %d seconds", (duration, seconds) => {
  expect(parseDuration(duration)).toBe(seconds);
});

test.each([
  ["P1M", /Months and years/],
  ["P1Y2D", /Months and years/],
  ["3 days", /ISO 8601/],
  ["60", /ISO 8601/],
  ["P1DT", /ISO 8601/],
  [true, /ISO 8601/],
  [Number.NaN, /ISO 8601/],
  ["PT0S", /longer than zero/],
  [-1, /longer than zero/],
  [Infinity, /100 years/],
])("%j is refused", (duration, why) => {
  expect(() => parseDuration(duration as string)).toThrow(why);
});

test("a duration is the sum of its parts", async () => {
  const part = fc.nat(999);
  await fc.assert(
    fc.property(part, part, part, part, fc.integer({ min: 1, max: 999 }), (w, d, h, m, s) => {
      expect(parseDuration(`P${w}W${d}DT${h}H${m}M${s}S`)).toBe(
        (((w * 7 + d) * 24 + h) * 60 + m) * 60 + s,
      );
    }),
    { seed: 1 },
  );
});

test("whatever is accepted gives a deadline that a date can hold", async () => {
  const nearMiss = fc
    .string({ unit: fc.constantFrom(..."PTWDHMSY0199.-".split("")) })
    .map((tail) => `P${tail}`);
  await fc.assert(
    fc.property(fc.oneof(nearMiss, fc.double(), fc.string()), (duration) => {
      if (durationProblem(duration)) return;
      const seconds = parseDuration(duration);
      expect(seconds).toBeGreaterThan(0);
      expect(new Date(Date.UTC(2030, 0) + seconds * 1000).toISOString()).toMatch(/^2\d{3}-/);
    }),
    { seed: 2, numRuns: 2000 },
  );
});
