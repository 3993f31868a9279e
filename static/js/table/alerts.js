/** The sound and the notification that someone may ask for. */

/** @import {Context, Ui} from "./types.js" */

/** @type {typeof import("../sound/deck.js") | undefined} */
let deck;

async function onDeck() {
  deck ??= await import("../sound/deck.js");
  return deck;
}

/** After each drawing. @param {Context} context */
export async function keepSounding(context) {
  if (deck || context.ui.alerts.sound) (await onDeck()).listen(context);
}

/** @param {Ui["alerts"]} alerts @param {string} text */
export function callAttention({ bell, notify }, text) {
  if (bell) ringBell();
  if (notify && document.hidden && Notification.permission === "granted") {
    new Notification("Your turn", { body: text, tag: location.pathname });
  }
}

export async function ringBell() {
  (await onDeck()).ringBell();
}

export function canNotify() {
  return isSecureContext && "Notification" in window;
}
