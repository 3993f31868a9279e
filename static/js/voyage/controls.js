/** The keys, and what the prompt bar says when it is not simply asking for orders. */

/** @import {Command, Context, PromptContent} from "../table/types.js" */
import { confirmButton, savedField } from "../game/forms.js";
import { isComputerSide, myPrompt, mySeat } from "../game/seats.js";
import { button, MAIN } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { focusOn } from "../lib/focus.js";
import { keyOf } from "../lib/keyboard.js";
import { capitalize } from "../lib/text.js";
import { addLeg, courseOf, order } from "./draft.js";
import {
  choose,
  hasOrders,
  isGm,
  orderingShip,
  ourShips,
  own,
  setsCourse,
  takesOrders,
  voyage,
} from "./fleet.js";
import { PAD } from "./forms/course.js";
import { refusalOf, sendForm } from "./forms/fields.js";
import { nextTool } from "./palette.js";
import { takeUp } from "./tools.js";

const HARMS = ["unharmed", "battered", "crippled", "foundered"];
const LONGEST_TELLING = 1000;

/** @type {[string, string][]} */
export const KEYS = [
  ["1–9", "Add a leg, as the digits lie on a number pad. 5 waits a day"],
  ["Backspace", "Strike out the last leg"],
  ["G", "Type a square to steer for, or to use the tool in hand on"],
  ["B", "Belay: be asked again at dawn"],
  ["T", "Take up the chart's next tool, or with Shift the one before. Esc puts it down"],
  ["Space", "While the chart has the focus: tap its middle, or put the pen down and lift it"],
  ["N", "Choose the next ship"],
];

/** @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, event) {
  /** @type {Record<string, () => unknown>} */
  const keys = {
    escape: () => takeUp(context, "steer"),
    t: () => nextTool(context, event.shiftKey ? -1 : 1),
    g: () => typeASquare(context, event),
    b: () => mayBelay(context) && context.actions.send({ do: "belay" }),
    n: () => chooseNext(context),
  };
  const key = keyOf(event);
  keys[key]?.();
  layLegs(context, key);
}

/** @param {Context} context @param {string} key */
function layLegs(context, key) {
  const ship = orderingShip(context);
  if (!ship || !takesOrders(context, ship) || !setsCourse(context, ship)) return;

  if (/^[1-9]$/.test(key)) addLeg(context, ship, PAD["789456123".indexOf(key)]);
  if (key === "backspace") order(context, ship, { course: courseOf(context, ship).slice(0, -1) });
}

/** @param {Context} context @param {KeyboardEvent} event */
function typeASquare(context, event) {
  event.preventDefault();
  const steers = (own(context).tool ?? "steer") === "steer";
  if (steers) context.actions.setUi({ tab: "orders" });
  else context.actions.setOwn({ typing: true });
  focusOn(steers ? ".destination input" : ".typed input");
}

/** @param {Context} context */
function chooseNext(context) {
  const [ships, ship] = [ourShips(context), orderingShip(context)];
  if (!ship) return;

  const next = ships[(ships.indexOf(ship) + 1) % ships.length];
  choose(context, next);
  context.actions.announce(`${next.name} is chosen.`);
}

/** @param {Context} context */
function mayBelay(context) {
  const isUnderWay = context.view.status === "playing" && !hasOrders(context);
  return isUnderWay && ourShips(context).some(({ news }) => !news);
}

/** @param {Context} context @returns {PromptContent | null} */
export function promptContent(context) {
  const { view, you } = context;
  if (view.status === "over") return ending(context);
  if (isGm(context) && voyage(view).truth?.matter) return verdict(context);

  const isWaiting = view.waiting.seats.length > 0 || view.waiting.computer;
  if (hasOrders(context) || (!you.side && you.role === "player")) return null;
  if (isWaiting) return null;
  return underWay(context);
}

/** @param {Context} context @returns {PromptContent | null} */
function verdict(context) {
  const { view, actions } = context;
  const asked = myPrompt(context);
  if (!asked) return null;

  const matter = voyage(view).truth?.matter;
  const call = { text: asked.text, urgent: true };
  const sailOn = () => actions.send(asked.default);
  if (matter?.kind === "meeting") {
    return { ...call, isMeeting: true, buttons: button("Sail on", sailOn, { key: "on" }) };
  }
  if (matter?.told) return { ...call, buttons: button("Sail on", sailOn, MAIN) };
  if (matter?.kind === "encounter") return { ...call, buttons: telling(context, asked.default) };

  const harms = HARMS.map((result) => {
    const props = result === asked.default.result ? MAIN : { key: result };
    return button(capitalize(result), () => actions.send({ ...asked.default, result }), props);
  });
  return { ...call, buttons: h("div.verdicts", null, harms) };
}

/** Return the form in which the GM words an encounter for the crew.
 * @param {Context} context @param {Command} confirm */
function telling(context, confirm) {
  const { turn, truth } = voyage(context.view);
  const name = `telling ${turn} ${truth?.matter?.ship}`;
  const kept = savedField(context, name, truth?.matter?.text);
  const answer = (/** @type {object} */ fields) =>
    sendForm(context, "telling", { ...confirm, ...fields }, [name]);
  return h(
    "div.verdicts.telling",
    { key: name },
    h(
      "label.text",
      null,
      "What the crew is told",
      h("textarea", { rows: 2, maxlength: LONGEST_TELLING, ...kept }),
      refusalOf(context, "telling"),
    ),
    button("Let it pass", () => answer({ result: "pass" }), { key: "pass" }),
    button("Tell them", () => answer({ result: "tell", text: kept.value }), MAIN),
  );
}

/** Nobody is told whether it waits for a rival, for the GM, or for nothing.
 * @param {Context} context @returns {PromptContent | null} */
function underWay(context) {
  const { view, you, actions } = context;
  if (isComputerSide(view, you.side)) return null;

  const fleet = you.side ? voyage(view).accounts[you.side]?.ships : null;
  if (fleet && Object.values(fleet).every(({ lost }) => lost)) {
    return { text: "You have no ship left. The voyage goes on for the others." };
  }

  if (voyage(view).step.startsWith("encounter")) {
    const told = context.log.findLast(({ rule }) => rule?.id === "encounters");
    return { text: `The day waits for the GM. ${told?.text ?? ""}` };
  }

  const ships = ourShips(context);
  const belayed = ships.length > 0 && ships.every(({ news }) => news);
  const belay = mayBelay(context) && button("Belay", () => actions.send({ do: "belay" }), MAIN);
  const text =
    view.sides.length > 1 ? "The day goes on when every side has given its orders." : "Under way…";
  return { text: belayed ? `${text} You will be asked at dawn.` : text, buttons: belay };
}

/** @param {Context} context @returns {PromptContent | null} */
function ending(context) {
  const { view, actions } = context;
  const { unveiled } = voyage(view);
  const hasGm = Object.values(view.seats).some(({ role }) => role === "gm");
  if (unveiled === "sea" || !(hasGm ? isGm(context) : mySeat(context)?.host)) return null;

  const show = unveiled ? "sea" : "track";
  const label = unveiled ? "Reveal the sea" : "Reveal the track";
  const reveal = () => actions.send({ do: "unveil", show });
  return {
    text: view.game.result?.text ?? "",
    buttons: confirmButton(context, label, `Show everyone the true ${show}`, reveal),
  };
}
