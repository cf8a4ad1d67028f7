// What every page needs: how updates are merged, the pop-up panels, sending a
// form once, closing a stale page, the browser's time zone, and the service worker.

// An update must not disturb what somebody is typing. data-keep-value protects
// an input's text even without focus, and data-keep a whole element.
// Idiomorph would also spare a focused link's or button's text and value, which
// must follow the server, so it is asked to only while a field has the focus.
Object.defineProperty(Idiomorph.defaults, "ignoreActiveValue", {
  get: () => document.activeElement?.matches("input, textarea, select"),
});
Idiomorph.defaults.callbacks.beforeAttributeUpdated =
  /** @type {(name: string, element: Element) => boolean} */
  (name, element) => !(name === "value" && element.hasAttribute("data-keep-value"));
Idiomorph.defaults.callbacks.beforeNodeMorphed =
  /** @type {(node: Node) => boolean} */
  (node) => !(node instanceof Element && node.hasAttribute("data-keep"));

/** @returns {NodeListOf<HTMLDetailsElement>} */
const openPanels = () => document.querySelectorAll("details[data-popup][open]");

/** @param {HTMLDetailsElement} panel */
function dismiss(panel) {
  panel.open = false;
  panel.querySelector("summary")?.focus();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  for (const panel of openPanels()) {
    if (!panel.contains(target)) panel.open = false;
    else if (target.closest("[data-dismiss]")) dismiss(panel);
  }
  if (target.closest("[data-print]")) print();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") openPanels().forEach(dismiss);
});

// While the next page is on its way, a second tap would make a second group or
// room, or drop an answer that has the only copy of a code. The guard lapses,
// since a request can be stopped or lost.
const guardMilliseconds = 10_000;
let leavingSince = -Infinity;

/** @param {Event} event */
const isLeaving = (event) => event.timeStamp - leavingSince < guardMilliseconds;

document.addEventListener("submit", (event) => {
  // htmx has prevented those that it sends itself.
  if (event.defaultPrevented || /** @type {HTMLFormElement} */ (event.target).method !== "post") return;
  if (isLeaving(event)) event.preventDefault();
  else leavingSince = event.timeStamp;
});

// hx-sync holds a form only until its answer, which may be a redirect.
document.addEventListener("htmx:beforeOnLoad", (event) => {
  if (/** @type {CustomEvent} */ (event).detail.xhr.getResponseHeader("HX-Redirect")) leavingSince = event.timeStamp;
});

document.addEventListener("htmx:beforeRequest", (event) => {
  if (isLeaving(event) && /** @type {CustomEvent} */ (event).detail.requestConfig.verb === "post")
    event.preventDefault();
});

addEventListener("pageshow", ({ persisted }) => persisted && (leavingSince = -Infinity), true);

// On a shared device, a page that was open for one child must neither show their
// work to the next nor play as the next. The server changes this cookie at each switch.
const readTurn = () => document.cookie.match(/wordlink_turn=(\w*)/)?.[1];
const turn = readTurn();

/** @param {Event} event */
function closeIfStale(event) {
  if (readTurn() === turn || isLeaving(event)) return;
  event.preventDefault();
  event.stopImmediatePropagation();
  document.body.replaceChildren();
  location.replace("/");
}

for (const name of ["submit", "htmx:beforeRequest", "pageshow", "focus"]) addEventListener(name, closeIfStale, true);
// Each new page wakes the others, and so the page after a switch closes them.
const tabs = new BroadcastChannel("wordlink");
tabs.addEventListener("message", closeIfStale);
if (turn) tabs.postMessage(null);

/** Tells the server of a new time zone, which may make it another day. */
async function sendZone() {
  const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  if (!zone || zone === document.body.dataset.zone) return;
  const body = new URLSearchParams({ zone });
  // If this fails, the next page tries again.
  const answer = await fetch("/zone", { method: "POST", body, keepalive: true }).catch(() => null);
  if (answer?.ok) htmx.trigger(document.body, "daychange");
}

// Until then htmx may not be listening for the answer.
document.addEventListener("DOMContentLoaded", sendZone);

// Only HTTPS and localhost have service workers, and the site needs none to work.
addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(() => null));
