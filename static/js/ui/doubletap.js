// Makes a double tap on a game's button one press. The answer to the first tap may
// come before the second, which would then land on whatever has taken its place.

/** Two taps within this many milliseconds and pixels are a double tap. */
const doubleTap = { milliseconds: 400, pixels: 24 };

/** The buttons whose press changes what is under the finger. */
const changers = ":is(.game, .turns, .console, #seating) form button:not([type=button]), button[form]";

/** @type {MouseEvent | null} */
let lastTap = null;

document.addEventListener("click", (event) => {
  // A click that a key made has no count.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const near = lastTap && Math.hypot(event.clientX - lastTap.clientX, event.clientY - lastTap.clientY) < doubleTap.pixels;
  const soon = lastTap && event.timeStamp - lastTap.timeStamp < doubleTap.milliseconds;
  if (near && (soon || event.detail === 2) && !event.target.closest("[data-key]")) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    lastTap = event.target.closest(changers) ? event : null;
  }
}, true);
