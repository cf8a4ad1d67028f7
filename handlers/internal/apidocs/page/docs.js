/* global SwaggerUIBundle */

/** @type {MediaQueryList} */
const dark = matchMedia("(prefers-color-scheme: dark)");

/** Swagger UI takes its theme from a class, where the site follows the system. */
function followScheme() {
  document.documentElement.classList.toggle("dark-mode", dark.matches);
}
dark.addEventListener("change", followScheme);
followScheme();

SwaggerUIBundle({
  url: "/api/v1/openapi.json",
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  // The default would send this server's address to a validator elsewhere.
  validatorUrl: null,
});
