import type { DayStats } from "@agent-wait/core/gateway";
import { html } from "hono/html";
import type { Html } from "./markup.ts";

const STEP = 20;
const HEIGHT = 72;
const DAY = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

export interface Series {
  readonly title: string;
  /** The one figure to read, and what it is. */
  readonly figure: string;
  readonly caption: string;
  readonly valueOf: (day: DayStats) => number;
  readonly format: (value: number) => string;
}

/** A figure over a bar for each day. */
export function chart(days: readonly DayStats[], series: Series): Html {
  const { title, figure, caption, valueOf, format } = series;
  const peak = Math.max(0, ...days.map(valueOf));
  const dayOf = (day?: DayStats): string => (day ? DAY.format(new Date(day.day)) : "");
  const reading = (day: DayStats): string => `${dayOf(day)}: ${format(valueOf(day))}`;
  const bars = days.map((day, index) => {
    const value = valueOf(day);
    const height = value > 0 ? Math.max(4, Math.round((value / peak) * HEIGHT)) : 2;
    return html`<rect
      class="${value > 0 ? "bar" : "none"}"
      x="${index * STEP + 2}"
      y="${HEIGHT - height}"
      width="${STEP - 4}"
      height="${height}"
      rx="2"
      ><title>${reading(day)}</title></rect
    >`;
  });

  return html`<section class="card padded chart">
    <h2>${title}</h2>
    <p><strong>${figure}</strong> <span class="muted">${caption}</span></p>
    <svg
      viewBox="0 0 ${days.length * STEP} ${HEIGHT}"
      role="img"
      aria-label="${days.map(reading).join(", ")}"
    >
      ${bars}
    </svg>
    <p class="axis">
      <span>${dayOf(days[0])}</span>${peak > 0 && html`<span>peak ${format(peak)}</span>`}<span
        >Today</span
      >
    </p>
  </section>`;
}
