// Draws the words that the server has yet to answer, each beside the end that it
// leaves. Whoever sends them lists them in an event named unanswered.

document.addEventListener("unanswered", (event) => {
  const entry = document.getElementById("entry");
  /** @type {{word?: string, end?: string}[]} */
  const words = /** @type {CustomEvent} */ (event).detail;
  for (const rung of document.querySelectorAll(".rung.pending")) rung.remove();
  for (const { word = "", end } of entry ? words : []) {
    const rung = /** @type {HTMLElement} */ (entry?.querySelector("template")?.content.children[0].cloneNode(true));
    // With an id, the answer is never merged into it.
    rung.id = `pending-${document.querySelectorAll(".rung.pending").length}`;
    rung.dataset.end = end || "start";
    const tile = rung.querySelector(".tile");
    tile?.replaceWith(...(word.trim().toLocaleLowerCase(tile.parentElement?.lang || "en").match(/\P{M}\p{M}*/gu) ?? []).slice(0, 48)
      .map((textContent) => Object.assign(tile.cloneNode(), { textContent })));
    document.querySelector(`.nearest[data-end=${rung.dataset.end}]`)?.classList.remove("nearest");
    rung.classList.add("nearest");
    entry?.insertAdjacentElement(end === "target" ? "afterend" : "beforebegin", rung);
  }
});
