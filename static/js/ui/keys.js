// Makes the keys for letters beyond a to z type into #word.

// A key must not take the focus, or a phone would put its keyboard away.
document.addEventListener("mousedown", (event) => {
  if (event.target instanceof Element && event.target.closest("[data-letter]")) event.preventDefault();
});

document.addEventListener("click", ({ target }) => {
  const input = /** @type {HTMLInputElement | null} */ (document.getElementById("word"));
  if (!input || !(target instanceof HTMLElement) || !target.dataset.letter) return;
  input.focus();
  input.setRangeText(target.dataset.letter, input.selectionStart ?? 0, input.selectionEnd ?? 0, "end");
  input.dispatchEvent(new Event("input", { bubbles: true }));
});
