// The account pages: every time zone as a suggestion, and copying a secret.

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
