/** Lists the features that a style sheet uses. Nesting is not one, since the server flattens it. */

/** @import {Use} from "./support.js" */
import { readFileSync } from "node:fs";
import { parse, walk } from "css-tree";
import { featuresUnder, firstKnown } from "./support.js";

const TYPES = featuresUnder("css.types", 3);

/** @param {string} file @returns {Use[]} */
export function usesInSheet(file) {
  // The parser takes a nested rule for a declaration unless it begins with `&`.
  const text = readFileSync(file, "utf8").replace(
    /^( +)(?!@|from |to |\d|\/\*)((?:[^\s{};][^{};\n]*[,(]\n +|[^\s{};][^{};\n]*\n +(?=\)))*[^\s{};][^{};\n]* \{)$/gm,
    "$1& $2",
  );
  const onParseError = (/** @type {Error & {line: number}} */ error) => {
    throw new Error(`${file}:${error.line}: ${error.message}`);
  };
  const uses = [];
  walk(parse(text, { positions: true, parseCustomProperty: true, onParseError }), function (node) {
    const feature = firstKnown(pathsOf(node, this.declaration?.property));
    const prefixes = prefixesOf(this.declaration ?? node, this.block);
    // The data does not say which keywords a prefixed property takes.
    const isPrefixedKeyword = node.type === "Identifier" && prefixes.length > 0;
    if (feature && !isPrefixedKeyword)
      uses.push({ file, line: node.loc.start.line, feature, prefixes });
  });
  return uses;
}

/** Return where the data may list a node. @param {any} node @param {string} [property] that it is in */
function pathsOf({ type, name, unit, property: own }, property) {
  const asType = () => TYPES.filter((path) => path.endsWith(`.${name}`));
  switch (type) {
    case "Declaration":
      return [`css.properties.${own}`];
    case "Identifier":
      return [`css.properties.${property}.${name}`];
    case "Function":
      return [`css.properties.${property}.${name}`, `css.types.${name}`, ...asType()];
    case "Dimension":
      return [`css.types.length.${unit}`];
    case "PseudoClassSelector":
    case "PseudoElementSelector":
      return [`css.selectors.${name}`];
    case "Atrule":
      return [`css.at-rules.${name}`];
    case "Feature":
      return [`css.at-rules.media.${name}`];
    default:
      return [];
  }
}

/** Return the prefixes with which a block repeats a declaration. @param {any} node @param {any} block */
function prefixesOf({ property }, block) {
  const isRepeated = (/** @type {string} */ prefix) =>
    block?.children.some((other) => other.property === prefix + property);
  return ["-webkit-", "-moz-"].filter(isRepeated);
}
