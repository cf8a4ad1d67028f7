// The rung being typed: tiles that mirror the input, and the taps that write in
// it. No real key is handled, so input methods work as they do anywhere else.

const wordInput = () => /** @type {HTMLInputElement | null} */ (document.getElementById("word"));

/**
 * Splits text as the server does: a character with the marks that follow it.
 * @param {string} text
 * @returns {string[]}
 */
const lettersOf = (text) => text.match(/\P{M}\p{M}*/gu) ?? [];

/** @typedef {{at: number, isGap: boolean}} Place a letter, or the gap before it */

/**
 * A step made by tapping. It stands while the input holds its text.
 * @typedef {object} Draft
 * @property {string} end
 * @property {string} word at that end
 * @property {Place} place
 * @property {number} [carried] the letter that goes to the place
 * @property {string} [key] typed at the place, where "" deletes
 */

/** @type {Draft | null} */
let draft = null;

/** The word that a step from an end leaves, which may be on its way to the server. @param {string} end */
const headOf = (end) => document.querySelector(`.nearest[data-end=${end}]`) ?? document.querySelector(`.board [data-end=${end}]`);

/** @param {Element | null} rung */
const tilesOf = (rung) => [...rung?.querySelectorAll(".tile") ?? []];

/** @param {string} end */
const wordAt = (end) => tilesOf(headOf(end)).map((tile) => tile.textContent).join("");

/** @param {string[]} sets */
const rulesAre = (...sets) => sets.includes(wordInput()?.parentElement?.dataset.rules ?? "");

/**
 * @param {Draft} step
 * @returns {[string, string, string]} the text before, at and after the place
 */
function spell({ word, place, carried, key }) {
  const letters = lettersOf(word);
  let { at } = place;
  if (carried !== undefined && place.isGap) {
    if (carried < at) at--;
    letters.splice(at, 0, ...letters.splice(carried, 1));
  } else if (carried !== undefined) {
    [letters[carried], letters[at]] = [letters[at], letters[carried]];
  } else {
    letters.splice(at, place.isGap ? 0 : 1, key ?? (place.isGap ? "" : letters[at]));
  }
  return [letters.slice(0, at).join(""), letters[at], letters.slice(at + 1).join("")];
}

const standing = () => (draft && spell(draft).join("") === wordInput()?.value ? draft : null);

/** @param {Draft | null} step */
function write(step) {
  const input = /** @type {HTMLInputElement} */ (wordInput());
  const [before, at, after] = step ? spell(step) : ["", "", ""];
  draft = step;
  input.value = before + at + after;
  input.focus({ preventScroll: true });
  input.setSelectionRange(before.length, before.length + at.length);
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * A second place takes the letter picked first, where the rules let letters move.
 * @param {string} end
 * @param {Place} place
 */
function pick(end, place) {
  const first = standing();
  const isHolding = first?.end === end && !first.place.isGap && first.key === undefined && first.carried === undefined;
  const reach = isHolding ? place.at - first.place.at : 0;
  const carries = rulesAre("link") && reach !== 0 && !(place.isGap && reach === 1);
  write({ end, word: wordAt(end), place, carried: carries ? first?.place.at : undefined });
}

/**
 * @param {HTMLInputElement} input
 * @param {string} key a letter, or "" to delete
 */
function type(input, key) {
  const step = standing();
  if (step) {
    const { end, word, place } = step;
    if (key || (step.key === undefined && !place.isGap && rulesAre("flex", "link"))) write({ end, word, place, key });
    else write(step.key ? { end, word, place } : null);
    return;
  }
  draft = null;
  input.focus({ preventScroll: true });
  const [start, end] = [input.selectionStart ?? 0, input.selectionEnd ?? 0];
  const erased = key || start < end ? "" : lettersOf(input.value.slice(0, start)).at(-1) ?? "";
  input.setRangeText(key, start - erased.length, end, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
}

/**
 * The input lies over its tiles, and would put its caret by its own unseen text.
 * @param {HTMLInputElement} input
 * @param {number} x
 */
function tapEntry(input, x) {
  const boxes = tilesOf(input.form).map((tile) => tile.getBoundingClientRect());
  const at = boxes.findIndex((box) => (input.parentElement?.dir === "rtl" ? x > box.left : x < box.right));
  const letters = lettersOf(input.value);
  const end = draft?.end ?? "start";
  if (input.value && !standing()) {
    const offset = (at < 0 ? letters : letters.slice(0, at)).join("").length;
    input.setSelectionRange(offset, offset + (letters[at]?.length ?? 0));
  } else if (tilesOf(headOf(end))[at]) {
    pick(end, { at, isGap: false });
  }
}

document.addEventListener("click", ({ target, clientX, detail }) => {
  const input = wordInput();
  if (!input || !(target instanceof Element)) return;
  const key = target.closest("[data-key]")?.getAttribute("data-key");
  const end = target.closest("[data-end]")?.getAttribute("data-end");
  const at = end ? tilesOf(headOf(end)).indexOf(target) : -1;
  const gap = [...document.querySelectorAll(".entry-gaps > *")].indexOf(target);
  // The other letters show for one key.
  const turns = target.closest("[data-more]") !== null;
  if (turns || typeof key === "string") document.getElementById("keyboard")?.classList.toggle("turned", turns ? undefined : false);
  if (typeof key === "string") type(input, key);
  else if (end && at >= 0) pick(end, { at, isGap: false });
  else if (gap >= 0) pick(draft?.end ?? "start", { at: gap, isGap: true });
  else if (target === input && detail > 0 && input.inputMode === "none") tapEntry(input, clientX);
});

/** @param {string} className */
const span = (className) => Object.assign(document.createElement("span"), { className });

/** @param {Draft | null} step */
function markPlaces(step) {
  const end = draft?.end ?? "start";
  const tiles = tilesOf(headOf(end));
  const row = document.querySelector(".entry-gaps");
  const gaps = Array.from({ length: tiles.length + 1 }, (_, i) => row?.children[i] ?? span(""));
  // A gap that was replaced under a finger would lose its tap.
  if (row?.children.length !== gaps.length) row?.replaceChildren(...gaps);
  row?.classList.toggle("below", end === "target");
  for (const old of document.querySelectorAll(".picked")) old.classList.remove("picked");
  if (!step) return;
  (step.place.isGap ? gaps : tiles)[step.place.at]?.classList.add("picked");
  tiles[step.carried ?? -1]?.classList.add("picked");
}

/**
 * Gives a letter the form for its place, in a dictionary where the forms are one letter.
 * @param {string} letter
 * @param {boolean} isLast
 */
function inForm(letter, isLast) {
  const forms = wordInput()?.parentElement?.dataset.finals ?? "";
  const at = letter ? forms.indexOf(letter) : -1;
  return at < 0 ? letter : forms[at - (at % 2) + Number(isLast)];
}

function mirror() {
  const input = wordInput();
  const row = /** @type {HTMLElement | null} */ (document.querySelector(".entry-tiles"));
  if (!input || !row) return;
  const step = standing();
  const letters = lettersOf(input.value);
  const [start, end] = [input.selectionStart, input.selectionEnd]
    .map((offset) => lettersOf(input.value.slice(0, offset ?? 0)).length);
  if (step?.place.isGap && spell(step)[1] === "") letters.splice(step.place.at, 0, "");
  const length = Math.max(letters.length, step ? 1 : Number(row.dataset.length));
  // The row has room for a letter more than the widest word. Of a longer text, it shows the part at the caret.
  const room = Math.min(length, Number(row.closest("[data-letters]")?.getAttribute("data-letters")) + 1);
  const first = Math.max(0, Math.min(start + 2, length) - room);
  row.replaceChildren(...Array.from({ length: room }, (_, place) => {
    const i = first + place;
    const hidesMore = (place === 0 && i > 0) || (place === room - 1 && i < length - 1);
    const tile = span("tile");
    tile.textContent = hidesMore ? "…" : inForm(letters[i] ?? "", i > 0 && i === length - 1);
    tile.classList.toggle("blank", !letters[i]);
    tile.classList.toggle("as-written", /[ßıς]/.test(tile.textContent));
    tile.classList.toggle("caret", i === Math.min(start, length - 1) && step?.key !== "");
    tile.classList.toggle("selected", i >= start && i < end);
    return tile;
  }));
  markPlaces(step);
}

document.addEventListener("beforeinput", () => {
  const input = wordInput();
  // Another word is being typed from its beginning.
  if (input?.selectionStart === 0 && input.selectionEnd === input.value.length) draft = null;
});

document.addEventListener("input", () => {
  wordInput()?.form?.classList.remove("refused");
  mirror();
});

// A step that was begun by a tap says which end it leaves. presses.js sends that.
addEventListener("submit", () => {
  const input = wordInput();
  if (input) input.dataset.from = input.value && draft && headOf("target") ? draft.end : "";
}, true);

// The board has changed. A tapped step lapses with the word that it left, and a refused one can be mended.
document.addEventListener("boardchange", () => {
  const input = wordInput();
  const step = standing();
  if (input && step && wordAt(step.end) !== step.word) input.value = "";
  else if (input && step) {
    const [before, at] = spell(step);
    input.setSelectionRange(before.length, before.length + at.length);
  }
  mirror();
});

document.addEventListener("selectionchange", mirror);
mirror();
