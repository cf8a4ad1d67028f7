// Lets a keyboard play Ghost: while the keys have the focus, a letter presses
// its key, and a question mark challenges.

document.addEventListener("keydown", (event) => {
  const keys = document.getElementById("ghost-keys");
  const { target, key } = event;
  if (!keys || event.ctrlKey || event.metaKey || event.repeat || target instanceof HTMLInputElement) return;
  if (target !== document.body && !keys.contains(/** @type {Node} */ (target))) return;
  const button = [...keys.querySelectorAll("button")].find((candidate) =>
    key === "?" ? candidate.matches(".ghost-challenge") : candidate.value === key.toLocaleLowerCase(candidate.lang || "en"));
  if (!button) return;
  event.preventDefault();
  button.click();
});
