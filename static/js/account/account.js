// The account pages: every time zone as a suggestion, copying a secret, and
// showing a password.

const zones = Intl.supportedValuesOf("timeZone").map((zone) => new Option("", zone));
document.querySelector("#zones")?.replaceChildren(new Option("", "UTC"), ...zones);

const secret = document.querySelector("#secret");
const button = document.getElementById("copy-secret");

button?.addEventListener("click", () => {
  if (!secret) return;
  // Unlike the clipboard API, a selection also works on plain HTTP.
  getSelection()?.selectAllChildren(secret);
  const { copied = "", selected = "" } = button.dataset;
  button.textContent = document.execCommand("copy") ? copied : selected;
});

/**
 * @param {HTMLFormElement | null} form
 * @param {boolean} shown
 */
function showPasswords(form, shown) {
  for (const field of form?.querySelectorAll("input[autocomplete$=password]") ?? []) {
    field.setAttribute("type", shown ? "text" : "password");
  }
}

document.addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement && target.matches("[data-show-passwords]")) showPasswords(target.form, target.checked);
});

// A browser remembers what is sent from a text field.
document.addEventListener("submit", ({ target }) => showPasswords(/** @type {HTMLFormElement} */ (target), false));
