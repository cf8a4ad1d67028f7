// Counts a round down. The server ends it; this only shows how long is left.

// A tablet's own clock may be far out.
const skew = Number(document.getElementById("room-offline")?.dataset.now) - Date.now();

function tick() {
  const timer = /** @type {HTMLElement | null} */ (document.querySelector("[data-deadline]"));
  if (!timer) return;
  const left = Math.max(0, Math.ceil((Number(timer.dataset.deadline) - Date.now() - skew) / 1000));
  timer.textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  timer.classList.toggle("urgent", left <= 10);
}

document.addEventListener("roomchange", tick);
setInterval(tick, 250);
tick();
