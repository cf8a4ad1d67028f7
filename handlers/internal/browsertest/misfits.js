document.fonts.ready.then(() => {
  const boxOf = (element) =>
    ["inline", "contents"].includes(getComputedStyle(element).display) ? boxOf(element.parentElement) : element;

  const staysInside = (rect, element) => {
    for (let box = boxOf(element); box; box = box.parentElement) {
      const { overflowX, position, display } = getComputedStyle(box);
      const { left, right, width } = box.getBoundingClientRect();
      // What is a pixel wide is for screen readers.
      if (overflowX === "auto" || (width <= 1 && display !== "contents")) return true;
      const confines = overflowX !== "visible" || box === boxOf(element) || box.matches("a, button, label, th, td");
      if (confines && display !== "contents" && (rect.left < left - 1 || rect.right > right + 1)) return false;
      if (position === "fixed" || position === "absolute") return true;
    }
    return true;
  };

  const found = new Set();
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const parent = text.parentElement;
    if (parent.closest("svg, .visually-hidden, details:not([open]) > :not(summary)")) continue;
    for (const word of text.data.matchAll(/\p{L}+/gu)) {
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const parts = [...range.getClientRects()].filter((part) => part.width > 0);
      const broken = parts.length > 1 && getComputedStyle(parent).hyphens !== "auto";
      if (broken || !parts.every((part) => staysInside(part, parent))) found.add(word[0]);
    }
  }
  // A select cuts its text short without overflowing.
  const pen = document.createElement("canvas").getContext("2d");
  for (const select of document.querySelectorAll("select")) {
    const { font, paddingLeft, paddingRight } = getComputedStyle(select);
    const room = select.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    const text = select.selectedOptions[0]?.text ?? "";
    pen.font = font;
    if (room > 0 && pen.measureText(text).width > room + 1) found.add(text);
  }
  return [...found];
});
