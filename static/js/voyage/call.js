/** What the prompt bar says when it is not simply asking for orders. */

/** @import {Call, Context} from "../table/types.js" */
import { button } from "../controls.js";
import { h } from "../dom.js";
import { MAIN, once } from "../table/parts/prompt.js";
import { computerCommands, myPrompt, mySeat } from "../table/people.js";
import { capital } from "../words.js";
import { hasOrders, isGm, ourShips, voyage } from "./fleet.js";

const HARMS = ["unharmed", "battered", "crippled", "foundered"];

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
  const belay =
    ships.length > 0 && !belayed && button("Belay", () => act.send({ do: "belay" }), MAIN);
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
