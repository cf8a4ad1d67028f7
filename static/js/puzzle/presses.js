// Makes each press on the board act once: one made while another is under way
// waits its turn. A word joins the ladder as it is entered, and comes back to
// the input if it is not taken.

/**
 * A typed word, or else a button. A button is known by its label, since the
 * board is drawn again before its turn comes.
 * @typedef {{path: string | null, label: string, word?: string, end?: string}} Press
 */

/** @type {Press[]} */
let waiting = [];
/** @type {Press | null} */
let underWay = null;
let busy = false;

/** @param {Element | null} button */
const labelOf = (button) => button?.textContent?.trim() ?? "";

const wordInput = () => /** @type {HTMLInputElement | null} */ (document.getElementById("word"));

function drawUnanswered() {
  const detail = [underWay, ...waiting].filter((press) => press?.word);
  document.dispatchEvent(new CustomEvent("unanswered", { detail }));
}

/**
 * Puts back a word that was not taken, selected, unless another has been typed since.
 * @param {string} word
 */
function giveBack(word) {
  // A step that was tapped out from this word lapses first.
  document.dispatchEvent(new Event("boardchange"));
  const input = wordInput();
  if (!input || input.value === word) return;
  if (input.value || waiting.some((press) => press.word)) {
    input.form?.classList.remove("refused");
    return;
  }
  input.value = word;
  input.select();
}

// This runs before board.js tells the others that the board has changed.
document.addEventListener("htmx:afterSettle", (event) => {
  const input = wordInput();
  if (!input || !(event.target instanceof Element) || event.target.id !== "puzzle") return;
  const { requestConfig: { elt, formData }, xhr } = /** @type {CustomEvent} */ (event).detail;
  const wasRetried = !underWay;
  // The game has moved on elsewhere, and the player should see that first.
  const dropped = xhr.status === 409 ? waiting.splice(0).filter((press) => press.word) : [];
  underWay = null;
  drawUnanswered();
  if (dropped.length > 0) giveBack(dropped.at(-1)?.word ?? "");
  if (elt !== input.form) return;
  if (input.hasAttribute("data-unplayed")) giveBack(formData.get("word"));
  else if (wasRetried && input.value === formData.get("word")) input.value = "";
}, true);

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches(".game [hx-post]")) return;
  const input = /** @type {HTMLInputElement | null} */ (form.querySelector("#word"));
  const press = { path: form.getAttribute("hx-post"), label: input ? "" : labelOf(event.submitter), word: input?.value, end: input?.dataset.from };
  if (busy || input) {
    event.preventDefault();
    event.stopPropagation();
  }
  // A second Enter finds the input empty.
  if (busy && press.word === "") return;
  if (!busy) {
    // Whatever waited behind a request that failed has been overtaken.
    [waiting, underWay] = [[], press];
    if (input) send(press);
  } else if (JSON.stringify(press) !== JSON.stringify(waiting.at(-1) ?? underWay)) {
    waiting.push(press);
  }
  if (!input) return;
  input.value = "";
  drawUnanswered();
  input.dispatchEvent(new Event("input", { bubbles: true }));
}, true);

/**
 * Sends a press from the board as it now stands, and so with its revision.
 * @param {Press} press
 * @returns {boolean} whether the board still offers it
 */
function send({ path, label, word, end }) {
  const buttons = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll(".game form button:enabled"));
  const button = [...buttons].find((b) => b.form?.getAttribute("hx-post") === path
    && (word === undefined ? labelOf(b) === label : b.form?.id === "entry"));
  if (!path || !button?.form) return false;
  const pressed = button.name ? { [button.name]: button.value } : {};
  // trouble.js tells of a failure.
  htmx.ajax("post", path, { source: button.form, values: word === undefined ? pressed : { word, ...(end && { end }) } }).catch(() => null);
  return true;
}

/** @param {number} status of the request that has just ended */
function takeNext(status) {
  busy = false;
  if (document.querySelector(".board.won")) return;
  if (status === 200 || status === 422) {
    do underWay = waiting.shift() ?? null;
    while (underWay && !send(underWay));
    return;
  }
  // After a failure, the rest wait for its retry.
  if (underWay?.word) giveBack(underWay.word);
  underWay = null;
  drawUnanswered();
  document.dispatchEvent(new Event("boardchange"));
}

document.addEventListener("htmx:beforeSend", (event) => {
  const { elt, xhr, requestConfig } = /** @type {CustomEvent} */ (event).detail;
  if (requestConfig.verb !== "post" || !elt.closest(".game")) return;
  busy = true;
  // htmx is set to settle at once, so no press can come between the new board and this.
  xhr.addEventListener("loadend", () => takeNext(xhr.status));
});
