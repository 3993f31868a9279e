/** Keeps an error in one part of a page from stopping the others. */

/** @import {Child} from "./dom.js" */
import { h } from "./dom.js";

/** A page is drawn many times a second, so each error is reported once. @type {Set<string>} */
const reported = new Set();

/**
 * Return the action's result, or `undefined` if it throws. The error is then reported as an
 * uncaught one would be, so that `watchdog.js` tells the user.
 * @template T
 * @param {() => T} action @returns {T | undefined}
 */
export function attempt(action) {
  try {
    return action();
  } catch (error) {
    if (markReported(error)) reportError(error);
  }
}

/**
 * Return what `draw` describes, or a message with Reload in its place if it throws.
 * @template {Child} T
 * @param {string} name what the user would call the part, such as "The chart"
 * @param {() => T} draw
 * @param {Child} [controls] those of the part's that must still be offered if it fails
 */
export function errorBoundary(name, draw, controls) {
  try {
    return draw();
  } catch (error) {
    if (markReported(error)) console.error(error);
    return h(
      "div.failed",
      { key: name, role: "alert" },
      h("span", null, `${name} could not be shown.`),
      h("button", { type: "button", onclick: () => location.reload() }, "Reload"),
      controls,
    );
  }
}

/** Return whether this is the first time that an error has been seen. @param {unknown} error */
function markReported(error) {
  const isFirst = !reported.has(String(error));
  reported.add(String(error));
  return isFirst;
}
