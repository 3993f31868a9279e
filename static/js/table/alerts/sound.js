/** Decides which sounds to play, and when. It is loaded only for a user who has asked for sound. */

/** @import {Context, Entry} from "../types.js" */
import { bell, gun, wind } from "./instruments.js";

const GUNFIRE = ["fired", "discharged"];
const MAX_BROADSIDES = 5;
const RIPPLE = [0, 0.07, 0.19];
const BETWEEN_BROADSIDES = 0.3;

const audio = new AudioContext();
const setWind = wind(audio);

/** How the table stood at the last drawing. */
let last = { audience: "", n: 0, turn: 0, force: 0 };

// A browser keeps a page silent until it has been touched.
for (const type of ["pointerup", "keydown"]) addEventListener(type, () => audio.resume());
document.addEventListener("visibilitychange", () => setWind(document.hidden ? 0 : last.force));

/** Ring the bell now. */
export function ringBell() {
  bell(audio, audio.currentTime);
}

/** Set the wind, and play the guns and the bell for what is new. Call it after each drawing.
 * @param {Context} context */
export function playNewSounds(context) {
  const { view, game, log, you, ui } = context;
  const force = ui.alerts.sound && view.status === "playing" ? game.weather(view).force : 0;
  const before = last;
  last = { audience: you.audience, n: log.at(-1)?.n ?? 0, turn: view.turn, force };

  if (force !== before.force && !document.hidden) setWind(force);
  const isLive = before.audience === you.audience && audio.state === "running";
  if (!ui.alerts.sound || !isLive || last.n === before.n) return;

  const newEntries = log.filter(({ n }) => n > before.n);
  const afterGuns = playBroadsides(context, newEntries);
  if (view.turn > before.turn) ringTurnBell(afterGuns);
}

/** Schedule the sound of each broadside, and return the time just after the last.
 * @param {Context} context @param {Entry[]} newEntries */
function playBroadsides(context, newEntries) {
  let next = audio.currentTime;
  const broadsides = newEntries.filter(({ kind }) => GUNFIRE.includes(kind));
  for (const entry of broadsides.slice(0, MAX_BROADSIDES)) {
    const at = Math.max(next, audio.currentTime + secondsUntilShown(context, entry));
    for (const lag of RIPPLE) gun(audio, at + lag);
    next = at + BETWEEN_BROADSIDES;
  }
  return next;
}

/** @param {Context} context @param {Entry} entry */
function secondsUntilShown({ game, ui: { playback } }, entry) {
  if (!playback?.entries.includes(entry)) return 0;
  const upToIt = playback.entries.slice(0, playback.entries.indexOf(entry) + 1);
  const start = playback.since + game.duration(upToIt) - game.duration([entry]);
  return (start - performance.now()) / 1000;
}

/** Strike the bell twice for a new turn, as a ship's bell is struck in pairs. @param {number} at */
function ringTurnBell(at) {
  bell(audio, at, 0.4);
  bell(audio, at + 0.28, 0.4);
}
