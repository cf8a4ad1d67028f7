// Keeps a room's page live. The server sends the whole of #room at each change
// and after each action; this merges it in without undoing what the visitor
// is in the middle of.

const room = () => /** @type {HTMLElement} */ (document.getElementById("room"));
const offline = /** @type {HTMLElement} */ (document.getElementById("room-offline"));

/** @param {HTMLElement} element */
const revisionOf = (element) => Number(element.dataset.revision);

/** The forms that have been filled in and not yet sent. @type {WeakSet<HTMLFormElement>} */
const unsent = new WeakSet();
document.addEventListener("input", ({ target }) => {
  const { form } = /** @type {HTMLInputElement} */ (target);
  if (form) unsent.add(form);
});

/** @param {Element} element */
function isBeingFilledIn(element) {
  const field = /** @type {HTMLInputElement | null} */ (element.closest("input:not([type=hidden]), select, textarea"));
  return field?.form ? unsent.has(field.form) : false;
}

const { callbacks } = Idiomorph.defaults;
const { beforeAttributeUpdated, beforeNodeMorphed } = callbacks;

callbacks.beforeAttributeUpdated = (/** @type {string} */ name, /** @type {Element} */ element) => {
  if (name === "open") return false;
  if (["value", "checked", "selected"].includes(name) && isBeingFilledIn(element)) return false;
  return beforeAttributeUpdated(name, element);
};

/**
 * An element with data-hold shows the outcome of the visitor's own action, so
 * the stream leaves it alone until that attribute changes.
 * @param {Node} old
 * @param {Node} next
 */
const isHeld = (old, next) =>
  old instanceof HTMLElement && "hold" in old.dataset && old.dataset.hold === /** @type {HTMLElement} */ (next).dataset.hold;

/** What sent the request whose answer is being merged. @type {Element | null} */
let sender = null;

// A held form is also spared the answers to other forms.
callbacks.beforeNodeMorphed = (/** @type {Element} */ old, /** @type {Node} */ next) =>
  !(isHeld(old, next) && old.querySelector("form") && !old.contains(sender)) && beforeNodeMorphed(old);

/** @type {(old: Node, next: Node) => boolean} */
const mayStreamMorph = (old, next) => !isHeld(old, next) && beforeNodeMorphed(old);

/** The stream's last word on the room. @type {string | null} */
let latest = null;

/** @param {(streamed: number, shown: number) => boolean} isNews compares revisions */
function showLatest(isNews) {
  if (!latest) return;
  const template = document.createElement("template");
  template.innerHTML = latest;
  const next = /** @type {HTMLElement} */ (template.content.firstElementChild);
  if (!isNews(revisionOf(next), revisionOf(room()))) return;
  Idiomorph.morph(room(), next, { callbacks: { beforeNodeMorphed: mayStreamMorph } });
  htmx.process(room());
  changed();
}

let spoken = room().dataset.say;
let wantedFocus = room().querySelector("[autofocus]");

function changed() {
  const { say } = room().dataset;
  if (say && say !== spoken) {
    document.getElementById("announcer")?.replaceChildren(say);
    // What was said as the room opened is old news once the game moves on.
    document.querySelector(".flash")?.remove();
  }
  spoken = say;

  const wantsFocus = /** @type {HTMLElement | null} */ (room().querySelector("[autofocus]"));
  if (wantsFocus !== wantedFocus) wantsFocus?.focus();
  wantedFocus = wantsFocus;

  if (room().dataset.events !== followed) follow();
  document.dispatchEvent(new Event("roomchange"));
}

/** @type {EventSource | undefined} */
let source;
let followed = "";
let again = 0;

const answerMilliseconds = 10_000;
let formSentAt = -answerMilliseconds;

document.addEventListener("submit", (event) => {
  // htmx has prevented those that it sends itself.
  if (!event.defaultPrevented) formSentAt = event.timeStamp;
});

function follow() {
  clearTimeout(again);
  source?.close();
  latest = null;
  followed = room().dataset.events ?? "";
  // Over HTTP/1.1 a browser opens six connections to a site, for all its tabs together.
  if (document.hidden) return;
  source = new EventSource(followed);
  source.addEventListener("room", ({ data }) => {
    offline.hidden = true;
    latest = data;
    // An event can be older than the answer to an action, and arrive after it.
    showLatest((streamed, shown) => streamed >= shown);
  });
  source.addEventListener("gone", () => {
    source?.close();
    // A reload would cancel the answer to this page's own request to delete the room.
    setTimeout(() => location.reload(), formSentAt + answerMilliseconds - performance.now());
  });
  // A browser gives up for good at a proxy's 502. The wait is spread out, so
  // that a school does not come back all at once.
  source.addEventListener("error", () => {
    source?.close();
    offline.hidden = false;
    again = setTimeout(follow, 500 + 2000 * Math.random());
  });
}

document.addEventListener("htmx:beforeSwap", (event) => {
  const { requestConfig: { elt, verb }, xhr } = /** @type {CustomEvent} */ (event).detail;
  sender = elt;
  // htmx asks the sender how to merge its answer. One that the stream has removed no longer inherits that.
  if (!elt.isConnected && event.target === room()) for (const name of ["hx-ext", "hx-swap"]) elt.setAttribute(name, "morph");
  if (verb !== "post" || !(elt instanceof HTMLFormElement)) return;
  if (xhr.status !== 200) return;
  unsent.delete(elt);
  // A morph spares the field that has the focus, but this answer is meant for it.
  const field = document.activeElement;
  if (field instanceof HTMLInputElement && field.form === elt && !("keepValue" in field.dataset)) {
    field.blur();
    queueMicrotask(() => field.focus());
  }
  elt.closest("details[data-popup]")?.removeAttribute("open");
});

document.addEventListener("htmx:afterSettle", () => {
  changed();
  showLatest((streamed, shown) => streamed > shown);
});

// A new stream begins with the room as it is, so a tab that is shown again catches up.
document.addEventListener("visibilitychange", follow);
addEventListener("online", follow);
// Until then a game's own script may still be loading, and would miss the first event.
document.addEventListener("DOMContentLoaded", follow);
