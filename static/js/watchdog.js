/**
 * Tells the user when a page cannot start, or an error goes uncaught, and offers Reload.
 *
 * It is a classic script that imports nothing and keeps to old syntax, so that it runs in a browser
 * that cannot run the page. It has no timer, so a slow load is never taken for a failed one.
 */

(() => {
  const OUR_SCRIPTS = `${location.origin}/static/`;
  const CANNOT_START =
    "This page could not start. Reload it, and if that does not help, update your browser.";
  const WENT_WRONG = "Something went wrong, and part of this page may not work.";

  const bar = document.createElement("div");
  bar.className = "watchdog";
  bar.setAttribute("role", "alert");
  let cannotStart = false;

  // Importing a module that the page has already run does not run it again. It tells how it ended.
  addEventListener("DOMContentLoaded", () => {
    for (const script of document.querySelectorAll("script[type=module][src]")) {
      import(/** @type {HTMLScriptElement} */ (script).src).catch(onFailedStart);
    }
  });
  addEventListener("error", (event) => onUncaught(event.error, event.filename));
  addEventListener("unhandledrejection", (event) => onUncaught(event.reason, ""));

  function onFailedStart() {
    cannotStart = true;
    for (const loading of document.querySelectorAll(".page-message")) loading.remove();
    bar.classList.add("alone");
    show(CANNOT_START);
  }

  /** Show the bar for an error in our own scripts, and not for one in a browser's extension.
   * @param {any} error @param {string} file */
  function onUncaught(error, file) {
    const isOurs = `${file} ${Object(error).stack}`.includes(OUR_SCRIPTS);
    if (!isOurs || cannotStart || bar.isConnected) return;
    show(WENT_WRONG);
  }

  /** It can be dismissed, since the rules can be read without their scripts.
   * @param {string} text */
  function show(text) {
    bar.textContent = "";
    bar.append(
      Object.assign(document.createElement("span"), { textContent: text }),
      button("Reload", () => location.reload()),
      button("Dismiss", () => bar.remove()),
    );
    document.body.append(bar);
  }

  /** @param {string} textContent @param {() => void} onclick */
  function button(textContent, onclick) {
    const properties = { type: "button", textContent, onclick };
    return Object.assign(document.createElement("button"), properties);
  }
})();
