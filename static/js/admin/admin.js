// The box at the head of a list of words ticks them all.
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.hasAttribute("data-tick-all")) return;
  for (const box of target.form?.querySelectorAll('input[name="word"]') ?? []) {
    if (box instanceof HTMLInputElement) box.checked = target.checked;
  }
});

// An offered word goes into its field, without the trip to the server.
document.addEventListener("click", (event) => {
  const offer = event.target instanceof Element && event.target.closest("button[data-fills]");
  if (!(offer instanceof HTMLButtonElement)) return;
  const field = offer.form?.elements.namedItem(offer.dataset.fills ?? "");
  if (!(field instanceof HTMLInputElement)) return;
  event.preventDefault();
  field.value = offer.value;
  field.focus();
});
