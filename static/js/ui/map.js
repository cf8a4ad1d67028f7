// Comforts for the maps, which work without them: the view follows the chosen
// word, a mouse can drag it, the arrow keys move between words, and a
// definition opens over the page.

const frame = () => document.getElementById("wordmap-frame");

/**
 * @param {Element} element
 * @returns {{x: number, y: number}} its centre in the viewport
 */
function centreOf(element) {
  const box = element.getBoundingClientRect();
  return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
}

/**
 * Scrolls the frame, and never the page, to where the player stands, or else to the middle.
 * @param {ScrollBehavior} behavior
 */
function follow(behavior) {
  const view = frame();
  const word = view?.querySelector("a[aria-current]") ?? view?.querySelector("svg");
  if (!view || !word) return;
  const [at, middle] = [centreOf(word), centreOf(view)];
  view.scrollBy({ left: at.x - middle.x, top: at.y - middle.y, behavior });
}

/** @type {{word: Element, x: number, y: number} | null} */
let landmark = null;

document.addEventListener("htmx:beforeSwap", () => {
  const word = frame()?.querySelector("a");
  landmark = word ? { word, ...centreOf(word) } : null;
});

/** What had the focus before the definition took it. @type {Element | null} */
let opener = null;

function closeDefinition() {
  const sheet = document.getElementById("definition");
  if (!sheet || sheet.hidden) return;
  const hadFocus = sheet.contains(document.activeElement);
  sheet.hidden = true;
  if (hadFocus) /** @type {HTMLElement | null} */ (opener)?.focus({ preventScroll: true });
}

// Not click, which an iPad does not send for a tap on bare page.
document.addEventListener("pointerup", ({ target }) => {
  if (target instanceof Element && !target.closest("#definition")) closeDefinition();
});

document.addEventListener("click", ({ target }) => {
  if (target instanceof Element && target.closest("#definition [data-dismiss]")) closeDefinition();
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") closeDefinition();
});

document.addEventListener("htmx:afterSettle", ({ target }) => {
  if (!(target instanceof HTMLElement)) return;
  if (target.id === "definition") {
    target.hidden = false;
    if (!target.contains(document.activeElement)) opener = document.activeElement;
    target.focus();
  } else if (target.contains(frame())) {
    // A map that grows upwards or leftwards would otherwise shift under the eye.
    if (landmark?.word.isConnected) {
      const now = centreOf(landmark.word);
      frame()?.scrollBy(now.x - landmark.x, now.y - landmark.y);
    }
    follow(matchMedia("(prefers-reduced-motion: reduce)").matches ? "instant" : "smooth");
  }
});

/** @type {Record<string, [number, number] | undefined>} */
const directions = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

document.addEventListener("keydown", (event) => {
  const direction = directions[event.key];
  if (!direction || event.altKey || event.metaKey || !(event.target instanceof SVGAElement)) return;
  event.preventDefault();
  const from = centreOf(event.target);
  let [nearest, least] = [event.target, Infinity];
  for (const word of event.target.parentElement?.querySelectorAll("a") ?? []) {
    const { x, y } = centreOf(word);
    const ahead = (x - from.x) * direction[0] + (y - from.y) * direction[1];
    const aside = Math.abs((x - from.x) * direction[1] - (y - from.y) * direction[0]);
    if (ahead > 8 && ahead + 2 * aside < least) [nearest, least] = [word, ahead + 2 * aside];
  }
  nearest.focus();
});

document.addEventListener("change", ({ target }) => {
  if (target instanceof Element && target.closest("#wordmap-whole")) follow("instant");
});

// Not resize, which a phone also fires as its address bar slides away.
matchMedia("(orientation: portrait)").addEventListener("change", () => follow("instant"));

// Touch scrolls the frame by itself.
document.addEventListener("pointermove", (event) => {
  if (event.pointerType !== "mouse" || event.buttons !== 1 || !frame()?.matches(":active")) return;
  frame()?.scrollBy(-event.movementX, -event.movementY);
});

follow("instant");
