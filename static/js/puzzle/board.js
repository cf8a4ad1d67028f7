// Keeps the focus in the board's input and the board above a keyboard, which
// is its own or the device's, as the player chooses.

const root = document.documentElement;
const wordInput = () => /** @type {HTMLInputElement | null} */ (document.getElementById("word"));

// keyboard.css decides.
const hasOwnKeys = () => Boolean(document.querySelector(".keys")?.clientHeight);

function fitKeyboard() {
  const input = wordInput();
  if (!input) return;
  input.inputMode = hasOwnKeys() ? "none" : "text";
  const [game, board] = [".game", ".board"].map((part) => (document.querySelector(part)?.getBoundingClientRect().top ?? 0) + scrollY);
  root.style.setProperty("--above-game", `${game}px`);
  root.style.setProperty("--above-board", `${board - game}px`);
}

// Were the attribute gone for a moment, the device's keyboard would come up.
const { beforeAttributeUpdated } = Idiomorph.defaults.callbacks;
Idiomorph.defaults.callbacks.beforeAttributeUpdated = (/** @type {string} */ name, /** @type {Element} */ element) =>
  !(name === "inputmode" && element.id === "word") && beforeAttributeUpdated(name, element);

/** @param {string} [choice] "own" or "system", or nothing to recall the last */
function chooseKeyboard(choice) {
  try {
    if (choice) localStorage.setItem("keyboard", choice);
    choice ??= localStorage.getItem("keyboard") ?? "own";
  } catch {
    // Where storage is refused, a choice lasts for this page.
  }
  root.classList.toggle("system-keys", choice === "system");
  fitKeyboard();
}

document.addEventListener("click", ({ target }) => {
  const choice = target instanceof Element && target.closest("[data-keyboard]")?.getAttribute("data-keyboard");
  if (!choice) return;
  // A phone looks at the input's mode as it gets the focus.
  wordInput()?.blur();
  chooseKeyboard(choice);
  wordInput()?.focus();
  keepInView();
});

function keepInView() {
  const board = document.querySelector(".board");
  const height = visualViewport?.height ?? innerHeight;
  if (!board || (document.activeElement !== wordInput() && !hasOwnKeys())) return;
  const box = board.getBoundingClientRect();
  const top = box.top - (visualViewport?.offsetTop ?? 0);
  const margin = hasOwnKeys() ? 0 : 8;
  if (top < 0 || top + box.height > height) scrollBy(0, Math.min(top, top + box.height - height + margin));
}

let width = 0;

// Safari lays its keyboard over the page, and tells only the visual viewport.
function fitViewport() {
  if (!visualViewport || visualViewport.scale > 1.01) return;
  root.style.setProperty("--viewport-height", `${visualViewport.height}px`);
  fitKeyboard();
  // With the board's own keys, a new height is only the browser's bars making way for a scroll.
  if (!hasOwnKeys() || width !== innerWidth) keepInView();
  width = innerWidth;
  root.style.setProperty("--viewport-top", `${visualViewport.offsetTop}px`);
}

function changed() {
  document.dispatchEvent(new Event("boardchange"));
  fitKeyboard();
  keepInView();
}

document.addEventListener("htmx:afterSettle", (event) => {
  if (!(event.target instanceof Element) || event.target.id !== "puzzle") return;
  const { elt } = /** @type {CustomEvent} */ (event).detail.requestConfig;
  const input = wordInput();
  if (!input) {
    // The game has just ended, unless the focus is in a form of the result.
    if (elt.isConnected && elt.closest(".result")) return;
    scrollTo(0, 0);
    document.getElementById("verdict")?.focus();
    return;
  }
  if (elt.matches("#choices, #tail-choices")) input.value = "";
  // Whoever picks words has no use for a phone's keyboard, unless they also type.
  const next = (elt !== input.form && document.getElementById("picker-title")) || input;
  if (!elt.closest("[data-own-focus]")) next.focus({ preventScroll: true });
  for (const steps of document.querySelectorAll(".board-steps")) steps.scrollTo(0, 0);
  changed();
});

// Pressing a part of the board must not take the focus, or a phone would put its keyboard away.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest(".game button, .keyboard, .entry-gaps, [data-end]")) event.preventDefault();
});

document.addEventListener("roomchange", changed);
visualViewport?.addEventListener("resize", fitViewport);
chooseKeyboard();
fitViewport();
