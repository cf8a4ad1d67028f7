// Says when a request has failed, and offers to send it again.

const banner = /** @type {HTMLElement} */ (document.getElementById("trouble"));
const message = /** @type {HTMLElement} */ (document.getElementById("trouble-message"));
const retry = /** @type {HTMLElement} */ (document.getElementById("trouble-retry"));

/**
 * @typedef {object} Sent
 * @property {Element} elt
 * @property {string} verb
 * @property {string} path
 * @property {FormData} formData
 */

/** @type {Sent | null} */
let failed = null;

/**
 * The server refuses in plain text when it has no fragment to show.
 * @param {XMLHttpRequest} xhr
 * @returns {string} what to tell the player, or "" if all went well
 */
function explain(xhr) {
  const { silent = "", offline = "", failed = "" } = banner.dataset;
  if (xhr.status === 0) return navigator.onLine ? silent : offline;
  if (xhr.status < 400) return "";
  if (xhr.getResponseHeader("Content-Type")?.startsWith("text/plain")) return xhr.responseText;
  return [409, 422].includes(xhr.status) ? "" : failed;
}

/** @param {Event} event */
function report(event) {
  const { xhr, requestConfig } = /** @type {CustomEvent} */ (event).detail;
  const text = explain(xhr);
  // A page that refreshes itself must not wipe out the offer to retry an action.
  if (failed && failed.verb !== "get" && requestConfig.verb === "get") return;
  const mayPass = text !== "" && (xhr.status >= 500 || [0, 408, 429].includes(xhr.status));
  failed = mayPass ? requestConfig : null;
  retry.hidden = !mayPass;
  message.textContent = text;
  banner.hidden = text === "";
}

// Not htmx:afterRequest, which also follows a request that a newer one replaced.
for (const name of ["htmx:beforeOnLoad", "htmx:sendError", "htmx:timeout"]) {
  document.addEventListener(name, report);
}

function close() {
  banner.hidden = true;
  failed = null;
}

// The same values go again, revision included, so an action that did arrive
// the first time is not applied twice.
retry.addEventListener("click", () => {
  const sent = failed;
  close();
  if (sent) htmx.ajax(sent.verb, sent.path, { source: sent.elt, values: sent.formData });
});

document.getElementById("trouble-close")?.addEventListener("click", close);
