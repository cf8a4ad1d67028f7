// Holds the result back for a moment, while the finished ladder lights up.

const showMilliseconds = 1400;
const confettiPieces = 36;

/** @param {HTMLElement} board */
function lightUp(board) {
  // The winning word may be the one that was waiting at the other end.
  const words = [...board.querySelectorAll("[data-end] .word, #target .word")];
  for (const word of board.querySelectorAll(".pending .word")) {
    if (words.some((other) => other !== word && other.textContent?.replace(/\s/g, "") === word.textContent)) word.parentElement?.remove();
  }
  board.classList.add("won");
  const rungs = board.querySelectorAll(".rung:not(.entry)");
  rungs.forEach((rung, row) => {
    /** @type {NodeListOf<HTMLElement>} */ (rung.querySelectorAll(".tile")).forEach((tile, column) => {
      tile.style.animationDelay = `${(550 * row) / rungs.length + 35 * column}ms`;
    });
  });
}

/** It outlasts the board, and falls over the result. @param {DOMRect} from */
function throwConfetti(from) {
  for (let i = 0; i < confettiPieces; i++) {
    const piece = Object.assign(document.createElement("i"), { className: "win-confetti" });
    piece.style.left = `${from.x + from.width / 2}px`;
    piece.style.top = `${from.y}px`;
    document.body.append(piece);
    const [across, up, turns] = [Math.random() * 360 - 180, 80 + Math.random() * 240, Math.random() * 2 - 1];
    piece.animate([
      { opacity: 1, translate: "0 0", rotate: "0turn", easing: "cubic-bezier(0.1, 0.8, 0.4, 1)" },
      { opacity: 1, translate: `${across * 0.8}px ${-up}px`, rotate: `${turns}turn`, offset: 0.35, easing: "ease-in" },
      { opacity: 0, translate: `${across}px ${360 - up}px`, rotate: `${3 * turns}turn` },
    ], { delay: 650, duration: 1400 + Math.random() * 600 }).onfinish = () => piece.remove();
  }
}

document.addEventListener("htmx:beforeSwap", (event) => {
  const { detail } = /** @type {CustomEvent} */ (event);
  const board = /** @type {HTMLElement | null} */ (document.querySelector(".board"));
  const isWin = /<div id="puzzle"[^>]* data-won/.test(detail.serverResponse);
  if (!board || !isWin || matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  detail.swapOverride = `morph swap:${showMilliseconds}ms`;
  lightUp(board);
  throwConfetti((document.getElementById("target") ?? board).getBoundingClientRect());
});
