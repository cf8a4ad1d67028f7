// Makes the board feel immediate. The server judges every word; this mirrors
// typing in tiles, keeps the focus, and keeps the board above the keyboard.
// It only ever reads the input's value and never handles keys, so input
// methods and dead keys behave as they do anywhere else.

const wordInput = () => /** @type {HTMLInputElement | null} */ (document.getElementById("word"));

/**
 * Splits text as the server does: a character with the marks that follow it.
 * @param {string} text
 * @returns {string[]}
 */
const lettersOf = (text) => text.match(/\P{M}\p{M}*/gu) ?? [];

function mirror() {
  const input = wordInput();
  const row = /** @type {HTMLElement | null} */ (document.querySelector(".entry-tiles"));
  if (!input || !row) return;
  const letters = lettersOf(input.value);
  const [start, end] = [input.selectionStart, input.selectionEnd]
    .map((offset) => lettersOf(input.value.slice(0, offset ?? 0)).length);
  const length = Math.max(letters.length, Number(row.dataset.length));
  // The row has room for a letter more than the widest word. Of a longer text, it shows the part at the caret.
  const room = Math.min(length, Number(row.closest("[data-letters]")?.getAttribute("data-letters")) + 1);
  const first = Math.max(0, Math.min(start + 2, length) - room);
  row.replaceChildren(...Array.from({ length: room }, (_, place) => {
    const i = first + place;
    const hidesMore = (place === 0 && i > 0) || (place === room - 1 && i < length - 1);
    const tile = document.createElement("span");
    tile.className = "tile";
    tile.textContent = hidesMore ? "…" : letters[i] ?? "";
    tile.classList.toggle("blank", i >= letters.length);
    tile.classList.toggle("as-written", letters[i] === "ß");
    tile.classList.toggle("caret", i === Math.min(start, length - 1));
    tile.classList.toggle("selected", i >= start && i < end);
    return tile;
  }));
}

function keepInView() {
  const board = document.querySelector(".board");
  const height = visualViewport?.height ?? innerHeight;
  if (!board || document.activeElement !== wordInput()) return;
  const box = board.getBoundingClientRect();
  const top = box.top - (visualViewport?.offsetTop ?? 0);
  if (top < 0 || top + box.height > height) scrollBy(0, Math.min(top, top + box.height - height + 8));
}

// Safari lays its keyboard over the page, and tells only the visual viewport.
function fitViewport() {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  const { style } = document.documentElement;
  style.setProperty("--viewport-height", `${visualViewport.height}px`);
  keepInView();
  style.setProperty("--viewport-top", `${visualViewport.offsetTop}px`);
}

/**
 * Clears a word that was taken, but not what has been typed since. A refused
 * word stays, selected, so that it can be mended or typed over.
 * @param {HTMLInputElement} input
 * @param {string} sent
 */
function settleWord(input, sent) {
  if (input.value !== sent) return;
  if (input.hasAttribute("data-unplayed")) input.select();
  else input.value = "";
}

document.addEventListener("htmx:afterSettle", (event) => {
  if (!(event.target instanceof Element) || event.target.id !== "puzzle") return;
  const { elt, formData } = /** @type {CustomEvent} */ (event).detail.requestConfig;
  const input = wordInput();
  if (!input) {
    // The game has just ended, unless the focus is in a form of the result.
    if (elt.isConnected && elt.closest(".result")) return;
    scrollTo(0, 0);
    document.getElementById("verdict")?.focus();
    return;
  }
  if (elt === input.form) settleWord(input, formData.get("word"));
  else if (elt.id === "choices") input.value = "";
  // Whoever picks words has no use for a phone's keyboard, unless they also type.
  const next = (elt !== input.form && document.getElementById("picker-title")) || input;
  if (!elt.closest("[data-own-focus]")) next.focus({ preventScroll: true });
  document.querySelector(".board-steps")?.scrollTo(0, 0);
  mirror();
  keepInView();
});

document.addEventListener("input", () => {
  wordInput()?.form?.classList.remove("refused");
  mirror();
});

// Pressing a button of the board must not take the focus, or a phone would put its keyboard away.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest(".game button")) event.preventDefault();
});

document.addEventListener("selectionchange", mirror);
document.addEventListener("roomchange", () => {
  mirror();
  keepInView();
});
visualViewport?.addEventListener("resize", fitViewport);
fitViewport();
mirror();
