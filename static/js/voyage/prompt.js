/** What the prompt bar says when it is not simply asking for orders. */

/** @import {Encounter} from "#types/voyage" */
/** @import {Command, PromptContent} from "../table/types.js" */
/** @import {Context} from "./types.js" */
import { confirmButton, savedField } from "../game/forms.js";
import { isComputerSide, myPrompt, mySeat } from "../game/seats.js";
import { button, MAIN } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";
import { refusalNote, sendForm } from "./forms/fields.js";
import { hasOrders, isGm, ourShips } from "./ships.js";

const HARMS = ["unharmed", "battered", "crippled", "foundered"];
const LONGEST_ENCOUNTER_TEXT = 1000;

/** Return what the prompt bar says, or null to leave it the usual words.
 * @param {Context} context @returns {PromptContent | null} */
export function promptContent(context) {
  const { view, you } = context;
  if (view.status === "over") return endingPrompt(context);
  if (isGm(context) && view.game.truth?.matter) return gmDecisionPrompt(context);

  const isWaiting = view.waiting.seats.length > 0 || view.waiting.computer;
  if (isWaiting || hasOrders(context) || (!you.side && you.role === "player")) return null;
  return underWayPrompt(context);
}

/** @param {Context} context @returns {PromptContent | null} */
function gmDecisionPrompt(context) {
  const { view, actions } = context;
  const asked = myPrompt(context);
  if (!asked) return null;

  const matter = view.game.truth?.matter;
  const question = { text: asked.text, urgent: true };
  const sailOn = () => actions.send(asked.default);
  if (matter?.kind === "meeting") {
    return { ...question, isMeeting: true, buttons: button("Sail on", sailOn, { key: "on" }) };
  }
  if (matter?.kind === "encounter") {
    const buttons = matter.told
      ? button("Sail on", sailOn, MAIN)
      : encounterForm(context, matter, asked.default);
    return { ...question, buttons };
  }

  const harms = HARMS.map((result) => {
    const props = result === asked.default.result ? MAIN : { key: result };
    return button(capitalize(result), () => actions.send({ ...asked.default, result }), props);
  });
  return { ...question, buttons: h("div.verdicts", null, harms) };
}

/** Return the form in which the GM words an encounter for the crew.
 * @param {Context} context @param {Encounter} encounter @param {Command} confirm */
function encounterForm(context, { ship, text }, confirm) {
  const name = `telling ${context.view.game.turn} ${ship}`;
  const typed = savedField(context, name, text);
  const answer = (/** @type {object} */ fields) =>
    sendForm(context, "telling", { ...confirm, ...fields }, [name]);
  return h(
    "div.verdicts.with-message",
    { key: name },
    h(
      "label.text",
      null,
      "What the crew is told",
      h("textarea", { rows: 2, maxlength: LONGEST_ENCOUNTER_TEXT, ...typed }),
      refusalNote(context, "telling"),
    ),
    button("Let it pass", () => answer({ result: "pass" }), { key: "pass" }),
    button("Tell them", () => answer({ result: "tell", text: typed.value }), MAIN),
  );
}

/**
 * Return the prompt while the day goes on. It does not tell whether the day waits for a rival, for
 * the GM, or for nothing.
 * @param {Context} context @returns {PromptContent | null}
 */
function underWayPrompt(context) {
  const { view, you, actions } = context;
  if (isComputerSide(view, you.side)) return null;

  const fleet = you.side ? view.game.accounts[you.side]?.ships : null;
  if (fleet && Object.values(fleet).every(({ lost }) => lost)) {
    return { text: "You have no ship left. The voyage goes on for the others." };
  }

  if (view.game.step.startsWith("encounter")) {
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

/** Return the result with a button that reveals the truth, for the GM or else the host.
 * @param {Context} context @returns {PromptContent | null} */
function endingPrompt(context) {
  const { view, actions } = context;
  const { unveiled } = view.game;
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

/** Return whether we have a ship under way whose officers are not yet to be asked at dawn.
 * @param {Context} context */
export function mayBelay(context) {
  const isUnderWay = context.view.status === "playing" && !hasOrders(context);
  return isUnderWay && ourShips(context).some(({ news }) => !news);
}
