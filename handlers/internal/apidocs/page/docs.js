/* global SwaggerUIBundle */

/** @type {MediaQueryList} */
const dark = matchMedia("(prefers-color-scheme: dark)");

/** Swagger UI takes its theme from a class, where the site follows the system. */
function followScheme() {
  document.documentElement.classList.toggle("dark-mode", dark.matches);
}
dark.addEventListener("change", followScheme);
followScheme();

// Swagger UI fills a field from the parameter's own example, not from its
// schema's. With the required ones filled, a route runs as it stands.
const spec = await (await fetch("/api/v1/openapi.json")).json();
for (const operation of Object.values(spec.paths).flatMap(Object.values)) {
  for (const parameter of operation.parameters ?? []) {
    if (parameter.required) parameter.example ??= parameter.schema.examples?.[0];
  }
}

const viewer = SwaggerUIBundle({
  spec,
  dom_id: "#reference",
  deepLinking: true,
  tryItOutEnabled: true,
  displayRequestDuration: true,
  defaultModelsExpandDepth: 0,
  // The default would send this server's address to a validator elsewhere.
  validatorUrl: null,
});
// With 150 rows open, Swagger UI draws only those in view, and the browser's search misses the rest.
viewer.layoutActions.show(["operations-tag", "Curation"], false);
