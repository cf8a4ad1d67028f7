// A card's QR code has its key in the fragment, which no server, proxy or
// referrer is sent. This asks whose it is; only a press signs that child in.

function readScan() {
  const key = location.hash.slice(1);
  if (!key) return;
  const form = /** @type {HTMLFormElement | null} */ (document.querySelector("#scanned"));
  // The page is greeting somebody else.
  if (!form && document.querySelector("[name=key]")) return location.reload();
  // The next child must not find it under Back.
  history.replaceState(null, "", location.pathname);
  if (form) htmx.ajax("post", form.getAttribute("hx-post"), { source: form, values: { key } }).catch(() => null);
}

// Until then htmx has not read the form.
document.addEventListener("DOMContentLoaded", readScan);
addEventListener("hashchange", readScan);

// Digits fall into the card's groups as they are typed, so that a child can keep their place.
document.addEventListener("input", (event) => {
  const field = event.target;
  if (!(field instanceof HTMLInputElement) || field.name !== "code") return;
  if (field.selectionStart !== field.value.length || !/^[\d ]*$/.test(field.value)) return;
  field.value = field.value.replaceAll(" ", "").replace(/(\d{3})(?=\d)/g, "$1 ");
});
