/** The bell and the notification that a player may ask for. */

/** @import {Ui} from "./types.js" */

/** A bell's overtones are not harmonics: ratios to its strike note, and their loudness. */
const PARTIALS = [
  [1, 0.2],
  [2.76, 0.1],
  [5.4, 0.04],
];
const RING_SECONDS = 1.6;

/** @type {AudioContext | undefined} */
let audio;

/** @param {Ui["alerts"]} alerts @param {string} text */
export function callAttention({ bell, notify }, text) {
  if (bell) ringBell();
  if (notify && document.hidden && Notification.permission === "granted") {
    new Notification("Your turn", { body: text, tag: location.pathname });
  }
}

export function ringBell() {
  audio ??= new AudioContext();
  const now = audio.currentTime;
  for (const [ratio, loudness] of PARTIALS) {
    const tone = new OscillatorNode(audio, { frequency: 660 * ratio });
    const fade = new GainNode(audio);
    fade.gain.setValueAtTime(loudness, now).exponentialRampToValueAtTime(1e-4, now + RING_SECONDS);
    tone.connect(fade).connect(audio.destination);
    tone.start();
    tone.stop(now + RING_SECONDS);
  }
}

export function canNotify() {
  return isSecureContext && "Notification" in window;
}
