// A stylelint rule for what stylelint-no-unsupported-browser-features misses.
import stylelint from "stylelint";
import { data, missingFrom, oldest } from "./support.js";

const ruleName = "wordlink/safari";
const { css } = data;

// A page is whole without these.
const niceties = ["forced-color-adjust", "forced-colors", "scrollbar-width", "text-size-adjust", "text-wrap", "page", "cx", "cy"];

const lacking = (node) => missingFrom(node).filter((name) => /^[a-z][a-z-]+$/.test(name) && !niceties.includes(name));
const anyOf = (names) => `(?:${names.join("|")})`;

const properties = lacking(css.properties);
const atRules = lacking(css["at-rules"]);
const functions = [css.types, css.types.color, css.types.image].flatMap(lacking);
const values = new RegExp(`(?<![\\w-])${anyOf(functions)}\\(|\\d(?:cq(?:[whib]|min|max)|r?lh|r?cap|rch|rex)\\b|\\(from |\\bsubgrid\\b`);
const selectors = new RegExp(`:${anyOf(lacking(css.selectors))}(?![\\w-])|&`);
const queries = new RegExp(`\\(${anyOf(lacking(css["at-rules"].media))}[:)]|[<>=]|forced-colors: none`);

const ancestors = (node) => (node.parent ? [node.parent, ...ancestors(node.parent)] : []);
const isGuarded = (node) => ancestors(node).some(({ name, params }) => name === "supports" && !params.startsWith("not"));

function declarationFault(declaration) {
  const { prop, value } = declaration;
  const before = declaration.prev()?.prop;
  if (properties.includes(prop) && before !== `-webkit-${prop}`) return `${prop} without a prefix`;
  if (prop === "text-decoration" && !/^(none|underline|overline|line-through|inherit)$/.test(value)) return "the text-decoration shorthand";
  if (prop === "content" && /" \/ "/.test(value) && before !== prop) return "alternative text in content";
  return value.match(values)?.[0];
}

function faultOf(node) {
  if (node.type === "decl") return declarationFault(node);
  if (node.type === "comment") return undefined;
  if (node.parent.type === "rule") return "nesting";
  if (node.type === "rule") return node.selector.match(selectors)?.[0];
  if (atRules.includes(node.name)) return `@${node.name}`;
  return node.name === "media" && queries.test(node.params) ? `@media ${node.params}` : undefined;
}

export default stylelint.createPlugin(ruleName, () => (root, result) => {
  root.walk((node) => {
    const fault = faultOf(node);
    if (!fault || isGuarded(node)) return;
    stylelint.utils.report({ ruleName, result, node, message: `Safari ${oldest} lacks ${fault}: do without, or put it in @supports` });
  });
});
