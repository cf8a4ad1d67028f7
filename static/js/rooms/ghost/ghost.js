// Lets a keyboard play Ghost: while the keys have the focus, a letter presses
// its key, and a question mark challenges.

document.addEventListener("keydown", (event) => {
  const keys = document.getElementById("ghost-keys");
  const { target, key } = event;
  if (!keys || event.ctrlKey || event.metaKey || event.repeat || target instanceof HTMLInputElement) return;
  if (target !== document.body && !keys.contains(/** @type {Node} */ (target))) return;
  const buttons = [...keys.querySelectorAll("button")];
  const button = buttons.find((candidate) =>
    key === "?" ? candidate.matches(".ghost-challenge") : candidate.value === key.toLocaleLowerCase(candidate.lang || "en"))
    // A folded dictionary has no key for é or ς, which are e and σ.
    ?? buttons.find(({ lang, value }) => lang.endsWith("-folded") && value.localeCompare(key, lang, { sensitivity: "base" }) === 0);
  if (!button) return;
  event.preventDefault();
  button.click();
});
