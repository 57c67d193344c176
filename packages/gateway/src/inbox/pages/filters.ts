import type { Question, QuestionQuery } from "@agent-wait/core/gateway";
import { html } from "hono/html";
import { icon, type Html } from "./markup.ts";

export type Tab = "waiting" | "history";

const STATUSES = [
  ["open", "Waiting"],
  ["closed", "Any outcome"],
  ["answered", "Answered"],
  ["expired", "Expired"],
  ["cancelled", "Cancelled"],
  ["withdrawn", "Withdrawn"],
] as const;

/** A list's address, taken apart. An empty string filters nothing. */
export interface Filters {
  readonly tab: Tab;
  readonly q: string;
  readonly agent: string;
  /** As `team: finance`. */
  readonly tag: string;
  readonly status: (typeof STATUSES)[number][0];
  readonly cursor: string;
}

export function filtersOf(tab: Tab, query: Partial<Record<string, string>>): Filters {
  const { q = "", agent = "", tag = "", cursor = "" } = query;
  const [status] = STATUSES.find(([name]) => name === query.status) ?? [usualStatus(tab)];
  return {
    tab: status === "open" ? "waiting" : "history",
    q: q.trim().slice(0, 200),
    agent: agent.trim(),
    tag: tag.trim(),
    status,
    cursor,
  };
}

export function queryOf({ q, agent, tag, status, cursor }: Filters): QuestionQuery {
  const [, name, value] = /^(.+?)(?:: |=)(.*)$/.exec(tag) ?? /^(.+?):(.*)$/.exec(tag) ?? [];
  const tags = name && value !== undefined ? { [name.trim()]: value.trim() } : undefined;
  // Half of a tag cannot be matched exactly, but search looks in tags too.
  const search = tags ? q : `${q} ${tag}`.trim();
  return { status, tags, search, agent: agent || undefined, cursor: cursor || undefined };
}

export function isFiltered(filters: Filters): boolean {
  return filters.q !== "" || isNarrowed(filters);
}

export function pathOf(tab: Tab): string {
  return tab === "waiting" ? "/" : "/history";
}

export function listUrl(base: string, { tab, status, ...rest }: Filters): string {
  const all = { ...rest, status: status === usualStatus(tab) ? "" : status };
  const query = new URLSearchParams(Object.entries(all).filter(([, value]) => value));
  return `${base}${pathOf(tab)}${query.size > 0 ? `?${query.toString()}` : ""}`;
}

/** `listed` supplies the agents and tags to suggest. */
export function filterForm(base: string, filters: Filters, listed: readonly Question[]): Html {
  const agents = listed.flatMap(({ agent }) => agent ?? []);
  const tags = listed.flatMap(({ envelope }) => Object.entries(envelope.tags));
  const statuses = STATUSES.map(
    ([name, label]) =>
      html`<option value="${name}" ${name === filters.status && "selected"}>${label}</option>`,
  );
  return html`<form class="filters" role="search" action="${base}${pathOf(filters.tab)}">
    <div class="search">
      ${icon("search")}
      <input type="search" name="q" value="${filters.q}" placeholder="Search" aria-label="Search" />
    </div>
    <details ${isNarrowed(filters) && "open"}>
      <summary class="button">${icon("filter")}Filters</summary>
      <div class="filter-fields">
        ${suggesting("agent", "Agent", filters.agent, agents)}
        ${suggesting(
          "tag",
          "Tag",
          filters.tag,
          tags.map(([name, value]) => `${name}: ${value}`),
        )}
        <div class="field">
          <label for="status">Status</label
          ><select id="status" name="status">
            ${statuses}
          </select>
        </div>
        <button class="button">Apply</button>
      </div>
    </details>
  </form>`;
}

function suggesting(name: string, label: string, value: string, seen: readonly string[]): Html {
  const options = [...new Set(seen)].sort().map((each) => html`<option value="${each}"></option>`);
  return html`<div class="field">
    <label for="${name}">${label}</label>
    <input
      id="${name}"
      name="${name}"
      value="${value}"
      list="${name}s"
      placeholder="Any"
      autocomplete="off"
      autocapitalize="off"
    />
    <datalist id="${name}s">${options}</datalist>
  </div>`;
}

function isNarrowed({ tab, agent, tag, status }: Filters): boolean {
  return agent !== "" || tag !== "" || status !== usualStatus(tab);
}

function usualStatus(tab: Tab): Filters["status"] {
  return tab === "waiting" ? "open" : "closed";
}
