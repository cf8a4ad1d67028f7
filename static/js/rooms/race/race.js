// Counts a round down, though it is the server that ends it, and tells a duel
// that its player is there.

// A tablet's own clock may be far out. The server read its own as the page began
// to arrive, which on a slow network is long before this script runs.
const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
const arrivedAt = Date.now() - (load?.responseStart ? performance.now() - load.responseStart : 0);
const skew = Number(document.getElementById("room-offline")?.dataset.now) - arrivedAt;

function tick() {
  const timer = /** @type {HTMLElement | null} */ (document.querySelector("[data-deadline]"));
  if (!timer) return;
  const left = Math.max(0, Math.ceil((Number(timer.dataset.deadline) - Date.now() - skew) / 1000));
  if ("seconds" in timer.dataset) {
    timer.textContent = String(Math.max(left, 1));
    return;
  }
  timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  timer.classList.toggle("urgent", left <= 10);
}

// The server may have kept a step whose answer was lost, so the board is read
// again: now or, if that fails too, when the stream comes back.
for (const name of ["htmx:sendError", "htmx:timeout", "htmx:afterOnLoad"]) {
  document.addEventListener(name, (event) => {
    const { target, detail } = /** @type {CustomEvent} */ (event);
    const draft = target instanceof Element ? target.closest(".race-draft") : null;
    if (!draft || (name === "htmx:afterOnLoad" && detail.xhr.status < 500)) return;
    draft.removeAttribute("data-hold");
    htmx.ajax("get", location.href, { target: "#room", select: "#room", swap: "morph" }).catch(() => null);
  });
}

// Another difficulty does away with the pair that was picked at the last.
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || target.name !== "difficulty" || !target.form) return;
  const { from, to, picked_pair: picked } = target.form;
  if (picked.value !== `${from.value} ${to.value}`) return;
  from.value = to.value = "";
  document.getElementById("preview")?.replaceChildren();
});

/** Once for each revision, so that a refusal is not asked for again and again. @type {string | undefined} */
let announcedAt;

/** The round after which this page asked for a rematch. The server forgets that in a while. @type {string | undefined} */
let askedAfter;

document.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement && target.form?.id === "ready") askedAfter = target.form.round.value;
});

function announcePresence() {
  const button = /** @type {HTMLButtonElement | null} */ (document.querySelector("#ready button"));
  const revision = document.getElementById("room")?.dataset.revision;
  if (!button || document.hidden || revision === announcedAt) return;
  if (!("automatic" in button.dataset) && button.form?.round.value !== askedAfter) return;
  announcedAt = revision;
  button.click();
}

document.addEventListener("roomchange", announcePresence);
document.addEventListener("roomchange", tick);
setInterval(tick, 250);
tick();
