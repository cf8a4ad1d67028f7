// Lets a teacher retype a clue on the sheet. The change goes into the form and
// the address, so that a reload or a bookmark keeps it.
const changed = document.getElementById("clues");

function keep(word, clue) {
  const others = changed.value.split("\n").filter((line) => line.trim() && !line.startsWith(`${word}:`));
  changed.value = [...others, `${word}: ${clue}`].join("\n");
  const address = new URL(location.href);
  address.searchParams.set("clues", changed.value);
  history.replaceState(history.state, "", address);
}

for (const clue of document.querySelectorAll(".sheet-clue")) {
  let before = clue.textContent;
  clue.contentEditable = "true";
  clue.addEventListener("keydown", (event) => {
    if (event.key === "Enter") {
      event.preventDefault();
      clue.blur();
    }
  });
  clue.addEventListener("blur", () => {
    const typed = clue.textContent.replace(/\s+/g, " ").trim();
    if (typed && typed !== before) {
      keep(clue.dataset.word, typed);
      before = typed;
    }
    // This also drops any formatting that was pasted.
    clue.textContent = before;
  });
}
