/** The keys, and what the prompt bar says when it is not simply asking for orders. */

/** @import {Call, Context} from "../table/types.js" */
import { button } from "../controls.js";
import { h } from "../dom.js";
import { focusOn } from "../table/focus.js";
import { MAIN, once } from "../table/parts/prompt.js";
import { computerCommands, myPrompt, mySeat } from "../table/people.js";
import { capital } from "../words.js";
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
import { nextTool } from "./palette.js";
import { takeUp } from "./tools.js";

const HARMS = ["unharmed", "battered", "crippled", "foundered"];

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
    b: () => mayBelay(context) && context.act.send({ do: "belay" }),
    n: () => chooseNext(context),
  };
  keys[event.key.toLowerCase()]?.();
  layLegs(context, event.key);
}

/** @param {Context} context @param {string} key */
function layLegs(context, key) {
  const ship = orderingShip(context);
  if (!ship || !takesOrders(context, ship) || !setsCourse(context, ship)) return;

  if (/^[1-9]$/.test(key)) addLeg(context, ship, PAD["789456123".indexOf(key)]);
  if (key === "Backspace") order(context, ship, { course: courseOf(context, ship).slice(0, -1) });
}

/** @param {Context} context @param {KeyboardEvent} event */
function typeASquare(context, event) {
  event.preventDefault();
  const steers = (own(context).tool ?? "steer") === "steer";
  if (steers) context.act.ui({ tab: "orders" });
  else context.act.own({ typing: true });
  focusOn(steers ? ".destination input" : ".typed input");
}

/** @param {Context} context */
function chooseNext(context) {
  const [ships, ship] = [ourShips(context), orderingShip(context)];
  if (!ship) return;

  const next = ships[(ships.indexOf(ship) + 1) % ships.length];
  choose(context, next);
  context.act.announce(`${next.name} is chosen.`);
}

/** @param {Context} context */
function mayBelay(context) {
  const isUnderWay = context.view.status === "playing" && !hasOrders(context);
  return isUnderWay && ourShips(context).some(({ news }) => !news);
}

/** @param {Context} context @returns {Call | null} */
export function call(context) {
  const { view, you } = context;
  if (view.status === "over") return ending(context);
  if (isGm(context) && voyage(view).truth?.matter) return verdict(context);

  const isWaiting = view.waiting.seats.length > 0 || view.waiting.computer;
  if (hasOrders(context) || (!you.side && you.role === "player")) return null;
  if (isWaiting) return null;
  return underWay(context);
}

/** @param {Context} context @returns {Call | null} */
function verdict(context) {
  const { view, act } = context;
  const asked = myPrompt(context);
  if (!asked) return null;

  const choice = (/** @type {string} */ result, /** @type {string} */ label) => {
    const confirm = once(() => act.send({ ...asked.default, result }));
    return button(label, confirm, result === asked.default.result ? MAIN : { key: result });
  };
  const { kind } = voyage(view).truth?.matter ?? {};
  if (kind === "meeting") {
    const sailOn = button(
      "Sail on",
      once(() => act.send(asked.default)),
      { key: "on" },
    );
    return { text: asked.text, urgent: true, isMeeting: true, buttons: sailOn };
  }
  const buttons =
    kind === "peril"
      ? HARMS.map((harm) => choice(harm, capital(harm)))
      : [choice("pass", "Let it pass"), choice("tell", "Tell them")];
  return { text: asked.text, urgent: true, buttons: h("div.verdicts", null, buttons) };
}

/** Nobody is told whether it waits for a rival, for the GM, or for nothing.
 * @param {Context} context @returns {Call | null} */
function underWay(context) {
  const { view, you, act } = context;
  if (computerCommands(view, you.side)) return null;

  const fleet = you.side ? voyage(view).accounts[you.side]?.ships : null;
  if (fleet && Object.values(fleet).every(({ lost }) => lost)) {
    return { text: "You have no ship left. The voyage goes on for the others." };
  }

  const ships = ourShips(context);
  const belayed = ships.length > 0 && ships.every(({ news }) => news);
  const belay = mayBelay(context) && button("Belay", () => act.send({ do: "belay" }), MAIN);
  const text =
    view.sides.length > 1 ? "The day goes on when every side has given its orders." : "Under way…";
  return { text: belayed ? `${text} You will be asked at dawn.` : text, buttons: belay };
}

/** @param {Context} context @returns {Call | null} */
function ending(context) {
  const { view, act } = context;
  const { unveiled } = voyage(view);
  const hasGm = Object.values(view.seats).some(({ role }) => role === "gm");
  if (unveiled === "sea" || !(hasGm ? isGm(context) : mySeat(context)?.host)) return null;

  const show = unveiled ? "sea" : "track";
  const label = unveiled ? "Reveal the sea" : "Reveal the track";
  return {
    text: view.game.result.text,
    buttons: button(
      label,
      once(() => act.send({ do: "unveil", show })),
      MAIN,
    ),
  };
}
