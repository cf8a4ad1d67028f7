// A tab left open overnight should show the new puzzle in the morning.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) htmx.trigger(document.body, "daychange");
});

// A child's page looks for their class's race only while somebody may be watching.
const idleMilliseconds = 10 * 60_000;
let usedAt = Date.now();

for (const name of ["pointerdown", "keydown", "visibilitychange"]) addEventListener(name, () => (usedAt = Date.now()), true);

document.addEventListener("htmx:beforeRequest", (event) => {
  const unwatched = document.hidden || Date.now() - usedAt > idleMilliseconds;
  if (unwatched && /** @type {Element} */ (event.target).id === "class-race") event.preventDefault();
});
