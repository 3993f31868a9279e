/** The sound, the bell and the notification, for a user who has turned them on. */

/** @import {Context, Ui} from "../types.js" */

/** Its address has no version in it, so that a browser keeps one worker through every upgrade. */
const WORKER = "/static/js/table/notification-worker.js";

/** @type {Promise<typeof import("./sound.js") | null> | undefined} */
let soundModule;

/** Load the sounds, once. The answer is null if this device cannot play them. */
function loadSounds() {
  soundModule ??= import("./sound.js").catch((error) => {
    reportError(error);
    return null;
  });
  return soundModule;
}

/** Play the sounds of what is new. Call it after each drawing. @param {Context} context */
export async function updateSound(context) {
  const isWanted = soundModule || (context.ui.alerts.sound && context.ui.connection === "open");
  if (isWanted) (await loadSounds())?.playNewSounds(context);
}

/** Ring and notify, as the user has asked. Both happen later, so neither can stop the caller.
 * @param {Ui["alerts"]} alerts @param {string} text */
export function alertUser({ bell, notify }, text) {
  if (bell) ringBell();
  if (notify && document.hidden) showNotification(text);
}

/** Ring the ship's bell, after loading the sounds if need be. */
export async function ringBell() {
  (await loadSounds())?.ringBell();
}

/** Return whether this browser can show notifications on this page. */
export function canNotify() {
  return isSecureContext && "Notification" in window;
}

/** @param {string} body */
async function showNotification(body) {
  if (!canNotify() || Notification.permission !== "granted") return;

  const options = { body, tag: location.pathname, renotify: true, data: location.href };
  try {
    const notification = new Notification("Your turn", options);
    notification.onclick = () => window.focus();
  } catch {
    // Chrome for Android has the constructor, but lets only a service worker notify.
    await (await activeWorker()).showNotification("Your turn", options);
  }
}

/** Return the worker's registration once it is active. `serviceWorker.ready` would wait for ever,
 * since no page is within the worker's scope. */
async function activeWorker() {
  const registration = await navigator.serviceWorker.register(WORKER);
  while (!registration.active) {
    const worker = registration.installing ?? registration.waiting;
    if (!worker) throw new Error("The worker that shows notifications could not be installed.");
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
  return registration;
}
