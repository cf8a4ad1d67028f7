// Makes ui.Share work. Plain HTTP has neither the share sheet nor the
// clipboard API, so each way falls back on an older one.

/**
 * @param {HTMLTextAreaElement} field
 * @returns {Promise<boolean>} whether its text is now on the clipboard
 */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.classList.remove("without-script");
    field.focus();
    field.select();
    return document.execCommand("copy");
  }
}

/**
 * @param {string} text
 * @returns {Promise<boolean>} whether a phone's share sheet dealt with it
 */
async function offer(text) {
  if (!navigator.share || !matchMedia("(pointer: coarse)").matches) return false;
  try {
    await navigator.share({ text });
    return true;
  } catch (error) {
    return error instanceof DOMException && error.name === "AbortError";
  }
}

document.addEventListener("click", async ({ target }) => {
  const box = target instanceof Element ? target.closest("[data-share]")?.parentElement : null;
  const field = box?.querySelector("textarea");
  const status = box?.querySelector("[role=status]");
  if (!field || !status || (await offer(field.value))) return;
  const { copied = "", selected = "" } = field.dataset;
  status.textContent = (await copy(field)) ? copied : selected;
});
