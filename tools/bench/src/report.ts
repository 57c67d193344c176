import Table from "cli-table3";
import { reaches, type Figure } from "./figure.ts";

/** A figure with no target has none to miss, so it counts as met. */
export function toJson(figures: readonly Figure[]): string {
  const rows = figures.map((figure) => ({
    measure: figure.measure,
    value: rounded(figure.value),
    target: figure.bound ? `${figure.bound.sign} ${figure.bound.must}` : null,
    met: reaches(figure, "must"),
  }));
  return JSON.stringify(rows, null, 2);
}

export function toTable(figures: readonly Figure[]): string {
  const table = new Table({
    head: ["Measure", "Value", "Must reach", "Goal"],
    colAligns: ["left", "right"],
    style: { head: [], border: [], compact: true },
  });
  for (const figure of figures) {
    const value = rounded(figure.value).toLocaleString("en");
    table.push([figure.measure, value, verdict(figure, "must"), verdict(figure, "goal")]);
  }
  return table.toString();
}

export function rounded(value: number): number {
  return value >= 100 ? Math.round(value) : Number(value.toPrecision(3));
}

function verdict(figure: Figure, level: "must" | "goal"): string {
  const { bound } = figure;
  if (bound?.[level] === undefined) return "";
  return `${bound.sign} ${bound[level]}: ${reaches(figure, level) ? "met" : "missed"}`;
}
