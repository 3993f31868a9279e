/** Renders and queries the page: `h` describes elements, and `render` makes the document match. */

import { drawWithGuards } from "./click-guard.js";

/**
 * @typedef {Record<string, any>} Props
 *   Attributes, plus `key`, `on…` handlers, `class` and `style` as objects, and `after`, which is
 *   given the element each time that it has been patched.
 * @typedef {{brand: symbol, tag: string, name: string, classes: string, props: Props,
 *   children: Part[]}} Tag The description of an element.
 * @typedef {Tag | string} Part
 * @typedef {Part | number | boolean | null | undefined | ChildList} Child
 * @typedef {{length: number, [index: number]: Child}} ChildList
 */

/**
 * An event whose target is known: a field, unless another kind of element is given.
 * @template [T=HTMLInputElement]
 * @typedef {Event & {target: T, currentTarget: T}} EventOn
 */

/** Marks what `h` made. JSON cannot hold a symbol, so no data can pass for an element. */
const BRAND = Symbol("tag");
const SVG = "http://www.w3.org/2000/svg";
const SPECIAL = new Set(["key", "after", "class", "style", "value", "checked"]);

/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();
/** @type {WeakMap<Node, Map<string, ChildNode>>} */
const keyed = new WeakMap();

/**
 * Return the description of an element. Strings become text nodes, so users' text can never become
 * markup.
 * @param {string} tag such as `button.main`
 * @param {Props | null} [props]
 * @param {...Child} parts
 * @returns {Tag}
 */
export function h(tag, props, ...parts) {
  const [name, ...classes] = tag.split(".");
  const children = flattenChildren(parts);
  return { brand: BRAND, tag, name, classes: classes.join(" "), props: props ?? {}, children };
}

/** Patch an element's children to match their description.
 * @param {Element} parent @param {Child} children */
export function render(parent, children) {
  drawWithGuards(parent, () => patchChildren(parent, flattenChildren([children])));
}

/** @param {Child[]} children @returns {Part[]} */
function flattenChildren(children) {
  return /** @type {any[]} */ (children)
    .flat(Number.POSITIVE_INFINITY)
    .filter((child) => child !== "" && child != null && typeof child !== "boolean")
    .map((child) => (child.brand === BRAND ? child : String(child)));
}

/** @param {Element} parent @param {Part[]} children */
function patchChildren(parent, children) {
  const before = keyed.get(parent) ?? new Map();
  const wanted = byKey(children);

  // Removing first means that what stays need not move, which would cost it the focus.
  for (const [key, node] of before) {
    if (!wanted.has(key)) node.remove();
  }

  const after = new Map();
  let next = parent.firstChild;
  for (const [key, part] of wanted) {
    const node = before.get(key) ?? create(part, parent);
    if (node === next) next = node.nextSibling;
    else parent.insertBefore(node, next);
    patch(node, part);
    after.set(key, node);
  }
  keyed.set(parent, after);
}

/** Return the children by a unique key. Those without a key are told apart by tag and order.
 * @param {Part[]} children */
function byKey(children) {
  const counts = new Map();
  return new Map(
    children.map((part) => {
      const kind = typeof part === "string" ? "" : `${part.tag}/${part.props.key ?? ""}`;
      counts.set(kind, (counts.get(kind) ?? 0) + 1);
      return [`${kind}/${counts.get(kind)}`, part];
    }),
  );
}

/** @param {Part} part @param {Element} parent */
function create(part, parent) {
  if (typeof part === "string") return document.createTextNode(part);
  const inSvg = part.name === "svg" || parent.namespaceURI === SVG;
  return inSvg ? document.createElementNS(SVG, part.name) : document.createElement(part.name);
}

/** @param {any} node @param {Part} part */
function patch(node, part) {
  if (typeof part === "string") {
    if (node.data !== part) node.data = part;
    return;
  }

  const old = drawn.get(node);
  if (old === part) return;
  drawn.set(node, part);

  patchAttributes(node, old?.props ?? {}, part.props);
  patchClass(node, part);
  patchStyle(node, old?.props.style ?? {}, part.props.style ?? {});
  patchChildren(node, part.children);
  patchValue(node, old?.props ?? {}, part.props);
  try {
    part.props.after?.(node);
  } catch (error) {
    // The rest of the page must still be patched.
    reportError(error);
  }
}

/** @param {any} element @param {Props} old @param {Props} props */
function patchAttributes(element, old, props) {
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (SPECIAL.has(name) || value === old[name]) continue;

    const absent = value == null || (value === false && !name.startsWith("aria-"));
    if (name.startsWith("on")) element[name] = value ? wrapHandler(value) : null;
    else if (absent) element.removeAttribute(name);
    else element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}

/** Return a handler that drops the action's result, because `false` would cancel the event.
 * @param {(event: Event) => unknown} action */
function wrapHandler(action) {
  return (/** @type {Event} */ event) => void action(event);
}

/** @param {Element} element @param {Tag} part */
function patchClass(element, { classes, props }) {
  const chosen = Object.keys(props.class ?? {}).filter((name) => props.class[name]);
  const all = [classes, ...chosen].join(" ").trim();
  if (all !== (element.getAttribute("class") ?? "")) element.setAttribute("class", all);
}

/** @param {HTMLElement} element @param {Props} old @param {Props} style */
function patchStyle(element, old, style) {
  for (const name of Object.keys({ ...old, ...style })) {
    if (style[name] !== old[name]) element.style.setProperty(name, style[name] ?? null);
  }
}

/** Update a field's `checked` and `value`. What is being typed is left alone, unless the value
 * itself has changed.
 * @param {HTMLInputElement} field @param {Props} old @param {Props} props */
function patchValue(field, old, props) {
  if ("checked" in props) field.checked = Boolean(props.checked);
  if (!("value" in props) || field.value === String(props.value)) return;
  if (props.value !== old.value || field !== document.activeElement) field.value = props.value;
}

/** Return the JSON that the server put in an element of the page. @param {string} id */
export function pageData(id) {
  return JSON.parse(document.getElementById(id)?.textContent ?? "null");
}

/** Return the elements that match a selector, as an array.
 * @param {string} selector @param {ParentNode} [within] @returns {HTMLElement[]} */
export function queryAll(selector, within = document) {
  return /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
}

/** Return the first element that matches a selector. Use it for one that is sure to be there.
 * @param {string} selector @param {ParentNode} [within] */
export function queryOne(selector, within = document) {
  return /** @type {HTMLElement} */ (within.querySelector(selector));
}
