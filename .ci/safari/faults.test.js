// Each fault here must fail the linters, or they hold nothing. Run from the repository's root.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { ESLint } from "eslint";
import stylelint from "stylelint";
import config from "../stylelint.config.js";
import { data, missingFrom } from "./support.js";

async function styleRulesBrokenBy(code) {
  const { results } = await stylelint.lint({ code, config, configBasedir: ".ci" });
  return results[0].warnings.map(({ rule }) => rule);
}

const styleFaults = {
  "wordlink/safari": [
    "a { --tile: calc(100cqw - 1rem) }",
    "a { container-type: inline-size }",
    "@container (min-width: 1rem) { a { top: 0 } }",
    "a { --seat: light-dark(#000, #fff) }",
    "a { color: color-mix(in srgb, red, blue) }",
    "a { color: rgb(from red r g b) }",
    "a { text-decoration: underline dotted }",
    "a { user-select: none }",
    "a { backdrop-filter: blur(1px) }",
    "a { grid-template-columns: subgrid }",
    'a::before { content: "x" / "" }',
    "a { b { top: 0 } }",
    "a:popover-open { top: 0 }",
    "@media (width >= 1rem) { a { top: 0 } }",
    "@media (scripting: none) { a { top: 0 } }",
    "@media (forced-colors: none) { a { top: 0 } }",
    "@supports not (top: 1cqw) { a { top: 1cqw } }",
  ],
  "plugin/no-unsupported-browser-features": ["a { overscroll-behavior: contain }"],
};

for (const [rule, faults] of Object.entries(styleFaults)) {
  for (const code of faults) {
    test(`${rule} refuses ${code}`, async () => assert.ok((await styleRulesBrokenBy(code)).includes(rule)));
  }
}

test("a newer feature may stand in @supports", async () => {
  assert.deepEqual(await styleRulesBrokenBy("@supports (top: 1cqw) { a { top: 1cqw } }"), []);
});

const eslint = new ESLint({ overrideConfigFile: ".ci/eslint.config.js" });

const scriptFaults = [
  ["compat/compat", "requestIdleCallback(print);"],
  ["no-restricted-properties", "document.body.showPopover();"],
  ["no-restricted-properties", "document.forms[0].requestSubmit();"],
  ["no-restricted-properties", "document.body.checkVisibility();"],
  ["no-restricted-properties", "name.split().toSorted();"],
  ["no-restricted-properties", "Object.groupBy([], String);"],
  ["no-restricted-syntax", "/(?<=a)b/.test(name);"],
  ["no-restricted-syntax", 'new RegExp("(?<!a)b");'],
  ["no-restricted-syntax", "export class A { static {} }"],
  [null, "/[a--b]/v.test(name);"], // Syntax that is too new does not parse, and that has no rule.
];

for (const filePath of ["static/js/fault.js", "static/lib/fault.min.js"]) {
  for (const [rule, code] of scriptFaults) {
    test(`${filePath} may not hold ${code}`, async () => {
      const [{ messages }] = await eslint.lintText(code, { filePath });
      assert.ok(messages.some(({ ruleId, severity }) => ruleId === rule && severity === 2));
    });
  }
}

test("no template needs an attribute or an element that Safari lacks", () => {
  const attributes = /\s(popover(target)?|inert|command(for)?|closedby)(=["{]|\s*\/?>|$| [\w-]+=)/m;
  const elements = new RegExp(`<(${missingFrom(data.html.elements).join("|")})[\\s>]`);
  const templates = readdirSync("views", { recursive: true }).filter((name) => name.endsWith(".templ"));
  assert.notEqual(templates.length, 0);
  for (const name of templates) {
    const markup = readFileSync(`views/${name}`, "utf8").replace(/\/\/ .*/g, "");
    assert.equal((markup.match(attributes) ?? markup.match(elements))?.[0], undefined, `in views/${name}`);
  }
});
