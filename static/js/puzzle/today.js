// A tab left open overnight should show the new puzzle in the morning.
document.addEventListener("visibilitychange", () => {
  if (!document.hidden) htmx.trigger(document.body, "daychange");
});
