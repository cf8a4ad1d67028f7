// The box at the head of a list of words ticks them all.
document.addEventListener("change", ({ target }) => {
  if (!(target instanceof HTMLInputElement) || !target.hasAttribute("data-tick-all")) return;
  for (const box of target.form?.querySelectorAll('input[name="word"]') ?? []) {
    if (box instanceof HTMLInputElement) box.checked = target.checked;
  }
});
