// Makes each press in a room act once: one made during another's request waits
// for its turn.

/**
 * @typedef {object} Press
 * @property {HTMLFormElement} form
 * @property {FormData} values as they were at the press, less any text that earlier presses took
 * @property {string} meaning the same for two presses that ask for the same thing
 * @property {string} [word] for a ladder, which shows it at once
 * @property {boolean} [played] whether the server took it
 */

/** A turn that is asked for again this soon, as by a key that bounced, is the same turn. */
const repeatMilliseconds = 400;

/** Where one press plays a turn or starts a game, and so changes what is under the finger. */
const turnForms = ".turns form, #seating form";

/** Where a word joins a ladder as it is entered, and comes back to its field if it is not taken. */
const ladderForm = ".race-draft #entry";

/** The press that is under way, and then those that wait. @type {Press[]} */
let presses = [];

let lastTurn = { at: -Infinity, meaning: "" };

/** The start of a field's text, which presses that have no answer yet have taken. @type {WeakMap<EventTarget, string>} */
const taken = new WeakMap();

/** @param {HTMLFormElement} form */
const keptFields = (form) => [.../** @type {NodeListOf<HTMLInputElement>} */ (form.querySelectorAll("input[data-keep-value]"))];

document.addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && !target.value.startsWith(taken.get(target) ?? "")) taken.delete(target);
});

/**
 * @param {HTMLFormElement} form
 * @param {HTMLElement | null} button
 * @returns {Press}
 */
function read(form, button) {
  const values = new FormData(form);
  if (button instanceof HTMLButtonElement && button.name) values.append(button.name, button.value);
  for (const field of keptFields(form)) values.set(field.name, field.value.slice(taken.get(field)?.length));
  return { form, values, meaning: JSON.stringify([...values].filter(([name]) => name !== "revision")) };
}

/**
 * @param {Press} press
 * @param {number} at
 */
function isRepeat({ form, values, meaning }, at) {
  if (presses.at(-1)?.meaning === meaning) return true;
  if (keptFields(form).some((field) => taken.has(field) && values.get(field.name) === "")) return true;
  return at - lastTurn.at < repeatMilliseconds && meaning === lastTurn.meaning;
}

document.addEventListener("submit", (event) => {
  const form = /** @type {HTMLFormElement} */ (event.target);
  if (!form.matches("#room [hx-post]")) return;
  event.preventDefault();
  event.stopPropagation();
  const press = read(form, event.submitter);
  if (form.matches(ladderForm)) {
    pressWord(press);
    return;
  }
  if (isRepeat(press, event.timeStamp)) return;
  if (form.matches(turnForms)) lastTurn = { at: event.timeStamp, meaning: press.meaning };
  for (const field of keptFields(form)) taken.set(field, field.value);
  if (presses.push(press) === 1) sendAll();
}, true);

/** @param {Press} press */
function pressWord(press) {
  const [field] = keptFields(press.form);
  // A second Enter finds the field empty.
  if (field.value === "" && presses.length > 0) return;
  presses.push({ ...press, word: field.value });
  field.value = "";
  drawUnanswered();
  field.dispatchEvent(new Event("input", { bubbles: true }));
  if (presses.length === 1) sendAll();
}

function drawUnanswered() {
  document.dispatchEvent(new CustomEvent("unanswered", { detail: presses.filter((press) => press.word) }));
}

/**
 * Puts back a word that was not taken, selected, unless another has been typed since.
 * @param {Press} press
 */
function settleWord({ form, word = "", played }) {
  drawUnanswered();
  // A step that was tapped out from this word lapses first.
  document.dispatchEvent(new Event("boardchange"));
  const [field] = keptFields(form);
  if (played || field.value || presses.some((press) => press.word)) return;
  field.value = word;
  field.select();
  document.dispatchEvent(new Event("boardchange"));
}

async function sendAll() {
  while (presses.length > 0) {
    const [first] = presses;
    const { form, values } = first;
    const source = form.isConnected ? form : document.getElementById("room");
    if (form.isConnected) {
      // A press that waited follows the visitor's own, so it is not stale. htmx reads these from the form.
      values.delete("revision");
      values.delete("cell");
      values.delete("after");
    }
    try {
      await htmx.ajax("post", form.getAttribute("hx-post"), { source, values });
    } catch {
      // The offer to retry must stand, and words that built on this one stay in their field.
      if (keptFields(form).length > 0) presses = presses.filter((press, i) => i === 0 || press.form !== form);
    }
    presses.shift();
    if (first.word !== undefined) settleWord(first);
    if (!presses.some((press) => press.form === form)) keptFields(form).forEach((field) => taken.delete(field));
  }
}

// Clears what an action took, but not what has been typed since. What it
// refused stays, selected, to be mended or typed over, unless another word waits.
document.addEventListener("htmx:beforeSwap", (event) => {
  const { requestConfig: { elt, verb, formData }, xhr } = /** @type {CustomEvent} */ (event).detail;
  if (verb !== "post" || !(elt instanceof HTMLFormElement)) return;
  if (presses[0]?.word !== undefined) {
    presses[0].played = xhr.status === 200;
    // The ladder has moved on elsewhere, and the player should see that first.
    if (xhr.status === 409) presses.length = 1;
    return;
  }
  const isFollowed = presses.slice(1).some(({ form }) => form === elt);
  for (const field of keptFields(elt)) {
    const text = String(formData.get(field.name) ?? "");
    // A retry is no press, and has taken nothing.
    const sent = presses.length > 0 ? taken.get(field) ?? "" : field.value;
    if (!sent.startsWith(text)) continue;
    if (xhr.status === 200 || isFollowed) {
      field.value = field.value.slice(text.length);
      if (presses.length > 0) taken.set(field, sent.slice(text.length));
    } else if (field.value === text) {
      field.select();
    }
  }
});
