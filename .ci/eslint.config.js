// Paths are relative to the repository's root, where `make lint` runs ESLint.
import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";
import { scriptRules } from "./safari/scripts.js";
import { browsers } from "./safari/support.js";

const vendored = ["static/lib/**"];

export default [
  { ignores: ["handlers/**/lib/", "handlers/**/*.min.js", ".ci/client/build/"] },
  { ...js.configs.recommended, ignores: vendored },
  {
    ignores: vendored,
    languageOptions: { globals: { ...globals.browser, htmx: "readonly", Idiomorph: "readonly" } },
    rules: {
      eqeqeq: "error",
      "no-var": "error",
      "prefer-const": "error",
      // The content security policy blocks these at run time.
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
    },
  },
  {
    files: ["static/**/*.js", "handlers/**/*.js"],
    languageOptions: { ecmaVersion: 2022 },
    plugins: { compat },
    settings: { browsers, lintAllEsApis: true },
    rules: { "compat/compat": "error", ...scriptRules() },
  },
  // The libraries test for these before they use them, but for config, which is their own.
  { files: ["static/lib/**/*.js"], rules: scriptRules(["config", "moveBefore", "parseHTMLUnsafe", "startViewTransition"]) },
  { files: [".ci/**"], languageOptions: { globals: globals.node } },
];
