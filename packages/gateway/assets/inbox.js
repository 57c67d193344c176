// Every page works without this script. It adds live updates, local times, marks on edited fields,
// and ranking without a round trip.

const main = document.querySelector("main");
const localTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function localiseTimes(root) {
  for (const time of root.querySelectorAll("time[data-local]")) {
    time.textContent = localTime.format(new Date(time.dateTime));
  }
}

/** Fetches this page again, and replaces each live region whose key, or else content, differs. */
async function refresh() {
  const response = await fetch(location.href, { redirect: "error" });
  if (!response.ok) return;
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  localiseTimes(page);
  const stateOf = (region) => region.dataset.live || region.innerHTML;

  for (const region of document.querySelectorAll("[data-live]")) {
    const fresh = page.getElementById(region.id);
    if (!fresh || stateOf(fresh) === stateOf(region)) continue;
    const focused = region.contains(document.activeElement) && document.activeElement.outerHTML;
    region.dataset.live = fresh.dataset.live;
    region.replaceChildren(...fresh.childNodes);
    const controls = [...region.querySelectorAll("a, button")];
    controls.find((control) => control.outerHTML === focused)?.focus({ preventScroll: true });
  }
}

function followChanges(url) {
  let events;
  let busy = false;
  let stale = false;

  // One fetch at a time, so that a slow reply cannot undo a newer one.
  async function look() {
    stale = true;
    if (busy) return;
    busy = true;
    while (stale) {
      stale = false;
      // The next event makes up for a failure.
      await refresh().catch(() => {});
    }
    busy = false;
  }

  // A browser has only six connections to a host, so a hidden tab gives its own up.
  function connect() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource(url);
    events.addEventListener("message", () => void look());
  }
  document.addEventListener("visibilitychange", connect);
  // A browser reconnects after a dropped connection, but not after a proxy's error page.
  setInterval(() => events?.readyState === EventSource.CLOSED && connect(), 10_000);
  connect();
}

function markChanges(form) {
  const data = new FormData(form);
  const held = (texts) =>
    JSON.stringify(texts.filter(Boolean).map((text) => text.replaceAll("\r\n", "\n")));
  for (const field of form.querySelectorAll(".tracked")) {
    const now = data.getAll(field.querySelector("[name]").name);
    field.classList.toggle("changed", held(now) !== held(JSON.parse(field.dataset.initial)));
  }
  const count = form.querySelectorAll(".changed").length;
  const label = form.querySelector("[data-changes]");
  const changes = `with ${count} ${count === 1 ? "change" : "changes"}`;
  if (label) label.textContent = count > 0 ? changes : label.dataset.changes;
}

function move(button) {
  const item = button.closest("li");
  const list = item.parentElement;
  // The neighbour is what moves, so that the button keeps the focus.
  if (button.dataset.move === "up") item.after(item.previousElementSibling);
  else item.before(item.nextElementSibling);

  const items = [...list.children];
  for (const each of items) {
    each.querySelector("[data-move=up]").disabled = each === items[0];
    each.querySelector("[data-move=down]").disabled = each === items.at(-1);
  }
  if (button.disabled) item.querySelector("[data-move]:enabled").focus();
  const name = item.querySelector(".said").textContent;
  list.nextElementSibling.textContent = `${name} is now ${items.indexOf(item) + 1} of ${items.length}`;
}

document.addEventListener("input", ({ target }) => {
  if (target.form?.matches(".answer")) markChanges(target.form);
});
document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-move]");
  if (!button) return;
  event.preventDefault();
  if (!button.disabled) move(button);
});

localiseTimes(document);
document.querySelectorAll("form.answer").forEach(markChanges);
if (main.dataset.events) followChanges(main.dataset.events);
