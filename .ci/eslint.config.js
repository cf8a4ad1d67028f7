// Paths are relative to the repository's root, where `make lint` runs ESLint.
import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["**/lib/", "**/*.min.js", ".ci/client/build/"] },
  js.configs.recommended,
  {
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
  { files: [".ci/**"], languageOptions: { globals: globals.node } },
];
