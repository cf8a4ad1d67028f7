// The account pages: every time zone as a suggestion, copying a secret,
// showing a password, and sending a form once.

const zones = Intl.supportedValuesOf("timeZone").map((zone) => new Option("", zone));
document.querySelector("#zones")?.replaceChildren(new Option("", "UTC"), ...zones);

const secret = document.querySelector("#secret");
const button = document.querySelector("#copy-secret");

button?.addEventListener("click", () => {
  if (!secret) return;
  // Unlike the clipboard API, a selection also works on plain HTTP.
  getSelection()?.selectAllChildren(secret);
  button.textContent = document.execCommand("copy") ? "Copied" : "Now copy the selected text";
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

// A second tap would drop the first answer, which has the only copy of a code.
// The guard lapses, since a request can be stopped or lost.
const guardMilliseconds = 10_000;
let sentAt = -Infinity;

document.addEventListener("submit", (event) => {
  if (event.timeStamp - sentAt < guardMilliseconds) {
    event.preventDefault();
    return;
  }
  sentAt = event.timeStamp;
  // A browser remembers what is sent from a text field.
  showPasswords(/** @type {HTMLFormElement} */ (event.target), false);
});

addEventListener("pageshow", () => { sentAt = -Infinity; });
