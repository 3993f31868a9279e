/** Offers the name that was typed last time. */

import { localStore } from "./storage.js";

/** Fill in a form's name field and store it on submit, unless the form has `data-fresh`. A second
 * submit is ignored.
 * @param {HTMLFormElement} form */
export function rememberName(form) {
  const field = /** @type {HTMLInputElement} */ (form.elements.namedItem("name"));
  if (!("fresh" in form.dataset)) field.value ||= localStore.get("name") ?? "";

  let sent = false;
  form.addEventListener("submit", (event) => {
    if (sent) event.preventDefault(); // A double click would take two seats.
    sent = true;
    if (!("fresh" in form.dataset)) localStore.trySet("name", field.value);
  });
  addEventListener("pageshow", () => {
    sent = false;
  });
}
