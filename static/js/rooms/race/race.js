// Counts a round down, though it is the server that ends it, and guards the
// console against double clicks.

// A tablet's own clock may be far out.
const skew = Number(document.getElementById("room-offline")?.dataset.now) - Date.now();

function tick() {
  const timer = /** @type {HTMLElement | null} */ (document.querySelector("[data-deadline]"));
  if (!timer) return;
  const left = Math.max(0, Math.ceil((Number(timer.dataset.deadline) - Date.now() - skew) / 1000));
  timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  timer.classList.toggle("urgent", left <= 10);
}

// The second click could land on End the round, where Start has just been.
document.addEventListener("click", (event) => {
  if (event.detail > 1 && event.target instanceof Element && event.target.closest(".console button")) event.preventDefault();
});

document.addEventListener("roomchange", tick);
setInterval(tick, 250);
tick();
