// Makes each press on the board act once: a double tap is one press, and a
// press made while another is under way waits its turn.

// The answer to the first tap may come before the second, which would then
// land on whatever has taken the button's place.
const doubleTap = { milliseconds: 400, pixels: 24 };
/** @type {MouseEvent | null} */
let lastTap = null;

document.addEventListener("click", (event) => {
  // A click that a key made has no count.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const near = lastTap && Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < doubleTap.pixels;
  const soon = lastTap && event.timeStamp - lastTap.timeStamp < doubleTap.milliseconds;
  if (near && (soon || event.detail === 2)) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = event.target.closest(".game form button:not([type=button])") ? event : null;
  }
}, true);

/**
 * A typed word, or else a button. A button is known by its label, since the
 * board is drawn again before its turn comes.
 * @typedef {{path: string | null, label: string, word?: string}} Press
 */

/** @type {Press[]} */
let waiting = [];
/** @type {Press | null} */
let underWay = null;
let busy = false;
// How long htmx takes to settle the new board.
const settleMilliseconds = 20;

/** @param {Element | null} button */
const labelOf = (button) => button?.textContent?.trim() ?? "";

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.closest(".game")) return;
  const input = /** @type {HTMLInputElement | null} */ (form.querySelector("#word"));
  const press = { path: form.getAttribute("hx-post"), label: input ? "" : labelOf(event.submitter), word: input?.value };
  // The word stays in view until its answer, and the next one is typed over it.
  input?.select();
  if (!busy) {
    // Whatever waited behind a request that failed has been overtaken.
    [waiting, underWay] = [[], press];
    return;
  }
  event.preventDefault();
  event.stopPropagation();
  const repeats = JSON.stringify(press) === JSON.stringify(waiting.at(-1) ?? underWay);
  if (!repeats && press.word !== "") waiting.push(press);
}, true);

/**
 * Sends a press from the board as it now stands, and so with its revision.
 * @param {Press} press
 * @returns {boolean} whether the board still offers it
 */
function send({ path, label, word }) {
  const buttons = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(".game form button:enabled"));
  const button = [...buttons].find((b) => b.form?.getAttribute("hx-post") === path
    && (word === undefined ? labelOf(b) === label : b.form?.id === "entry"));
  if (!path || !button?.form) return false;
  const pressed = button.name ? { [button.name]: button.value } : {};
  // trouble.js tells of a failure.
  htmx.ajax("post", path, { source: button.form, values: word === undefined ? pressed : { word } }).catch(() => null);
  return true;
}

/** @param {number} status of the request that has just ended */
function takeNext(status) {
  busy = false;
  // The game has moved on elsewhere, and the player should see that first.
  if (status === 409) waiting = [];
  // After a failure, the rest wait for its retry.
  if (status !== 200 && status !== 422) return;
  do underWay = waiting.shift() ?? null;
  while (underWay && !send(underWay));
}

document.addEventListener("htmx:beforeSend", (event) => {
  const { elt, xhr, requestConfig } = /** @type {CustomEvent} */ (event).detail;
  if (requestConfig.verb !== "post" || !elt.closest(".game")) return;
  busy = true;
  xhr.addEventListener("loadend", () => setTimeout(takeNext, settleMilliseconds, xhr.status));
});
