/** The keys, the chart's own buttons, and the GM's answers in the prompt. */

/** @import {Call, Context} from "../table/types.js" */
import { button, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { MAIN, once } from "../table/parts/prompt.js";
import { myPrompt } from "../table/people.js";
import { measured } from "./chart/plot.js";
import { PORT, STARBOARD } from "./compass.js";
import { ahead, changeLeg, legsOf, planOf, turn } from "./draft.js";
import { allShips, chosenShip, closeTo, movingShip, skirmish } from "./fleet.js";
import { fire, openings } from "./forms/guns.js";
import { STEP_FEET } from "./forms/helm.js";

/** Letting it stand, and saying otherwise. */
const ANSWERS = {
  strike: ["She strikes", "She fights on"],
  escape: ["She escapes", "Not yet"],
  boarding: ["Roll for it", "We will play it out"],
};

/** @type {[string, string][]} */
export const KEYS = [
  ["L R", "Turn one heading to port, or to starboard"],
  ["A M", "Sail 5 ft ahead, or with Shift 1 ft. Sail as far as she can"],
  ["G", "Fire the best volley at the hull. With Shift, at the rigging"],
  ["Backspace", "Take out the last leg"],
  ["D", "The ruler. On the chart, Space puts its end down and the arrows move the other"],
  ["N Z", "Choose the next ship. Close up on her"],
];

/** @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, { key, shiftKey }) {
  const plan = planOf(context);
  const [best] = plan ? openings(plan) : [];
  /** @type {Record<string, () => unknown>} */
  const keys = {
    l: () => turn(context, PORT),
    r: () => turn(context, STARBOARD),
    a: () => ahead(context, shiftKey ? 1 : STEP_FEET),
    m: () => ahead(context, "max"),
    g: () => best && fire(context, best, shiftKey ? "rigging" : "hull"),
    backspace: () => legsOf(context).length && changeLeg(context, -1, null),
    d: () => toggleRuler(context),
    escape: () => context.act.own({ measuring: false }),
    n: () => chooseNext(context),
    z: () => closeUp(context),
  };
  keys[key.toLowerCase()]?.();
}

/** @param {Context} context */
function toggleRuler({ ui, act }) {
  act.own({ measuring: !ui.own.measuring, ruler: null });
}

/** @param {Context} context */
function chooseNext(context) {
  const ids = allShips(context.view).map(({ id }) => id);
  context.act.ui({ chosen: ids[(ids.indexOf(chosenShip(context)?.id ?? "") + 1) % ids.length] });
}

/** @param {Context} context */
function closeUp(context) {
  const ship = movingShip(context) ?? chosenShip(context);
  if (ship) context.camera.closeUp(closeTo(context.view, ship));
}

/** @param {Context} context */
export function overlay(context) {
  const { measuring, ruler } = context.ui.own;
  const reading = ruler ? measured(ruler[0], ruler[1]) : "Drag across the chart to measure.";
  return h(
    "div.instruments",
    null,
    iconButton("ruler", "Ruler", () => toggleRuler(context), {
      "aria-pressed": Boolean(measuring),
    }),
    iconButton("locate-fixed", "Close up on the ship", () => closeUp(context)),
    measuring && h("output", null, reading),
  );
}

/** @param {Context} context @returns {Call | null} */
export function call(context) {
  const { view, ui, act } = context;
  if (view.status === "over" && ui.playback) return { text: "The last round is playing out…" };

  const [{ matter }, asked] = [skirmish(view), myPrompt(context)];
  if (!matter || asked?.default.do !== "decide") return null;

  const [yes, no] = ANSWERS[matter.issue];
  const decide = (/** @type {boolean} */ stands) =>
    once(() => act.send({ ...asked.default, stands }));
  return {
    text: asked.text,
    urgent: true,
    buttons: [button(no, decide(false)), button(yes, decide(true), MAIN)],
  };
}
