// ESLint rules for what eslint-plugin-compat misses: it knows neither syntax
// nor the type of an object, so `form.requestSubmit()` passes it.
import { data, featuresOf, oldest, works } from "./support.js";

const message = `Safari ${oldest} lacks this.`;

/** The methods and properties that Safari has on no object at all, of those that it lacks on a common one. */
function missingMembers() {
  const { api, javascript: { builtins } } = data;
  const members = (owner) => featuresOf(owner).map(([name, feature]) => [name.replace(/_static$/, ""), works(feature)]);
  const known = new Set([api, builtins, builtins.Intl].flatMap(Object.values).flatMap(members).filter(([, ok]) => ok).map(([name]) => name));
  const common = /^(Document|Element|HTML\w*Element|Node|Window|Navigator|Abort\w+|URL\w*|Request|Response|Headers|FormData|\w*Array|Object|String|RegExp|Map|Set|Promise|Iterator|Math|JSON)$/;
  const owners = [api, builtins].flatMap(Object.entries).filter(([name]) => common.test(name));
  const names = owners.flatMap(([, owner]) => members(owner)).map(([name]) => name);
  return [...new Set(names)].filter((name) => /^[a-z][A-Za-z]+$/.test(name) && !known.has(name));
}

/** @param {string[]} allowed members to let pass */
export const scriptRules = (allowed = []) => ({
  "no-restricted-properties": ["error", ...missingMembers().filter((name) => !allowed.includes(name)).map((property) => ({ property, message }))],
  "no-restricted-syntax": [
    "error",
    ...[
      "StaticBlock",
      "Literal[regex.pattern=/\\(\\?<[=!]/]",
      ":matches(NewExpression, CallExpression)[callee.name=RegExp] > Literal[value=/\\(\\?<[=!]/]",
      ":matches(NewExpression, CallExpression)[callee.name=RegExp] TemplateElement[value.raw=/\\(\\?<[=!]/]",
    ].map((selector) => ({ selector, message })),
  ],
});
