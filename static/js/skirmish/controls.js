/** The keys, the chart's own buttons, and what the prompt says when it is not asking for a move. */

/** @import {Command, Context, PromptContent} from "../table/types.js" */
/** @import {Part} from "./types.js" */
import { myPrompt, waitingFor } from "../game/seats.js";
import { button, icon, iconButton, MAIN } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { keyOf } from "../lib/keyboard.js";
import { measured, PORT, STARBOARD } from "./compass.js";
import { ahead, changeLeg, legsOf, planOf, turn } from "./draft.js";
import { allShips, chosenShip, closeTo, holdingCourse, movingShip, skirmish } from "./fleet.js";
import { fire, openings } from "./forms/guns.js";
import { STEP_FEET } from "./forms/helm.js";
import { holdingWords, leadWords } from "./wording.js";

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
  ["B", "Belay: stop holding course"],
  ["D", "The ruler. On the chart, Space puts its end down and the arrows move the other"],
  ["N Z", "Choose the next ship. Close up on her"],
];

/** @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  const { shiftKey } = event;
  /** @type {Record<string, () => unknown>} */
  const keys = {
    l: () => turn(context, PORT),
    r: () => turn(context, STARBOARD),
    a: () => ahead(context, shiftKey ? 1 : STEP_FEET),
    m: () => ahead(context, "max"),
    g: () => fireBest(context, shiftKey ? "rigging" : "hull"),
    backspace: () => legsOf(context).length && changeLeg(context, -1, null),
    b: () => belay(context),
    d: () => toggleRuler(context),
    escape: () => context.actions.setOwn({ measuring: false }),
    n: () => chooseNext(context),
    z: () => closeUp(context),
  };
  keys[keyOf(event)]?.();
}

/** @param {Context} context @param {Part} aim */
function fireBest(context, aim) {
  const plan = planOf(context);
  const [best] = plan ? openings(plan) : [];
  if (best) fire(context, best, aim);
  else if (plan) context.actions.setUi({ notice: { error: "She has no loaded gun that bears." } });
}

/** @param {Context} context */
function belay(context) {
  for (const { id } of holdingCourse(context)) context.actions.send({ do: "belay", ship: id });
}

/** @param {Context} context */
function toggleRuler({ ui, actions }) {
  actions.setOwn({ measuring: !ui.own.measuring, ruler: null });
}

/** @param {Context} context */
function chooseNext(context) {
  const ships = allShips(context.view);
  const index = ships.findIndex(({ id }) => id === chosenShip(context)?.id);
  const next = ships[(index + 1) % ships.length];
  if (!next) return;

  context.actions.setUi({ chosen: next.id });
  context.actions.announce(`${next.name} is chosen.`);
}

/** @param {Context} context */
function closeUp(context) {
  const ship = movingShip(context) ?? chosenShip(context);
  if (ship) context.camera.closeUp(closeTo(context, ship));
}

/** @param {Context} context */
export function overlay(context) {
  const { measuring, ruler } = context.ui.own;
  const reading = ruler ? measured(ruler[0], ruler[1]) : "Drag across the chart to measure.";
  const lead = leadWords(context.view);
  return h(
    "div.instruments",
    null,
    iconButton("ruler", "Ruler", () => toggleRuler(context), {
      "aria-pressed": Boolean(measuring),
    }),
    iconButton("locate-fixed", "Close up on the ship", () => closeUp(context)),
    measuring ? h("output", null, reading) : lead && h("p.lead", null, lead),
  );
}

/** @param {Context} context @returns {PromptContent | null} */
export function promptContent(context) {
  const { view, ui, actions } = context;
  if (view.status === "over" && ui.playback) return { text: "The last round is playing out…" };
  const order = movingShip(context) && context.draft?.command;
  if (order?.do === "job") return jobCall(context, order);

  const [{ matter }, asked] = [skirmish(view), myPrompt(context)];
  if (!asked && view.status === "playing") return holdingCall(context);
  if (!matter || asked?.default.do !== "decide") return null;

  const [yes, no] = ANSWERS[matter.issue];
  const decide = (/** @type {boolean} */ stands) => () =>
    actions.send({ ...asked.default, stands });
  return {
    text: asked.text,
    urgent: true,
    buttons: [button(no, decide(false)), button(yes, decide(true), MAIN)],
  };
}

/** Advice can be a job to give before she moves.
 * @param {Context} context @param {Command} order @returns {PromptContent} */
function jobCall({ view, actions }, { ship, hand, job }) {
  const { ours, figures } = skirmish(view);
  return {
    text: `Seal to give ${ours[ship].hands[hand].name} a job: ${figures[ship].jobs[job].title}.`,
    urgent: true,
    buttons: [
      iconButton("undo-2", "Undo", actions.undo),
      button([icon("stamp"), "Seal"], () => actions.seal(), MAIN),
    ],
  };
}

/** @param {Context} context @returns {PromptContent | null} */
function holdingCall(context) {
  const [{ view }, ships] = [context, holdingCourse(context)];
  if (!ships.length) return null;

  const waiting = view.waiting.seats.length ? [`Waiting for ${waitingFor(view)}.`] : [];
  const text = [...ships.map(holdingWords), ...waiting].join(" ");
  return { text, buttons: button("Belay", () => belay(context), { ...MAIN, key: "belay" }) };
}
