import { expect, it, vi } from "vitest";
import { batched } from "./batch.ts";

it("gathers the calls made together, and those made while a batch runs", async () => {
  const late: Promise<number>[] = [];
  const run = vi.fn(async (items: number[]) => {
    if (items[0] === 1) late.push(double(3), double(4));
    return items.map((item) => item * 2);
  });
  const double = batched(run);
  expect(await Promise.all([double(1), double(2)])).toEqual([2, 4]);
  expect(await Promise.all(late)).toEqual([6, 8]);
  expect(run.mock.calls).toEqual([[[1, 2]], [[3, 4]]]);
});

it("fails the callers of a failed batch, and nobody after them", async () => {
  const run = vi.fn(async (items: number[]) => items).mockRejectedValueOnce(new Error("Down"));
  const echo = batched(run);
  await expect(echo(1)).rejects.toThrow("Down");
  expect(await echo(2)).toBe(2);
});
