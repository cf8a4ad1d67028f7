// Makes the grid quick to play: arrow keys choose a cell, a tap on one leads on
// to the word, and the newest word stays in view.

const wordInput = () => /** @type {HTMLInputElement | null} */ (document.getElementById("word"));
const openCells = () => [.../** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(".grid input"))];

/** @type {Record<string, [number, number]>} */
const directions = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * The open cell that is nearest in a direction, and most nearly in line.
 * @param {HTMLInputElement} from
 * @param {[number, number]} direction
 */
function nearest(from, [down, right]) {
  const cost = (/** @type {HTMLInputElement} */ to) => {
    const rows = Number(to.dataset.row) - Number(from.dataset.row);
    const cols = Number(to.dataset.col) - Number(from.dataset.col);
    const ahead = rows * down + cols * right;
    return ahead > 0 ? ahead + 2 * Math.abs(rows * right + cols * down) : Infinity;
  };
  return openCells().filter((cell) => cost(cell) < Infinity).sort((a, b) => cost(a) - cost(b))[0];
}

/**
 * Scrolls the grid, and not the page, to put a cell in the middle.
 * @param {Element | null} cell
 */
function centre(cell) {
  const frame = cell?.closest(".grid-frame");
  if (!cell || !frame) return;
  const [inner, outer] = [cell.getBoundingClientRect(), frame.getBoundingClientRect()];
  frame.scrollBy((inner.left + inner.right - outer.left - outer.right) / 2, (inner.top + inner.bottom - outer.top - outer.bottom) / 2);
}

document.addEventListener("keydown", (event) => {
  const direction = directions[event.key];
  const chosen = openCells().find((cell) => cell.checked);
  const input = wordInput();
  if (!direction || !chosen || event.isComposing || event.altKey || event.metaKey) return;
  // In the field, left and right belong to the caret once there is any text.
  const typing = event.target === input && (direction[0] !== 0 || input?.value === "");
  if (!typing && event.target !== chosen) return;
  event.preventDefault();
  const next = nearest(chosen, direction);
  if (!next) return;
  next.click();
  centre(next);
  if (typing) document.getElementById("announcer")?.replaceChildren(next.value);
  else next.focus();
});

// A tap must not take the focus from the word, or a phone would put its keyboard away.
document.addEventListener("mousedown", (event) => {
  if (!(event.target instanceof Element) || !event.target.closest("label.cell, #grid-turn button")) return;
  event.preventDefault();
  if (event.target.closest("label.cell")) wordInput()?.focus({ preventScroll: true });
});

/** @type {string | undefined} */
let followed;

function followNewest() {
  const newest = /** @type {HTMLElement | null} */ (document.querySelector(".cell.newest"));
  const key = `${newest?.dataset.cell} ${newest?.textContent}`;
  if (key !== followed) centre(newest);
  followed = key;
}

// The grid grows and a keyboard comes up, and neither may hide the grid, the field or a refusal.
function keepEntryInView() {
  if (document.activeElement !== wordInput()) return;
  document.getElementById("grid-frame")?.scrollIntoView({ block: "nearest" });
  (document.querySelector("#turn-reply .notice") ?? wordInput())?.scrollIntoView({ block: "nearest" });
}

document.addEventListener("roomchange", keepEntryInView);
document.addEventListener("roomchange", followNewest);
document.addEventListener("htmx:afterSettle", followNewest);
addEventListener("resize", () => {
  centre(document.querySelector(".grid :checked") ?? document.querySelector(".cell.newest"));
  keepEntryInView();
});
followNewest();
