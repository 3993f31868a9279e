/** The GM's controls, which are the same in every game. */

/** @import {Context} from "../types.js" */
import { button, icon } from "../../controls.js";
import { h } from "../../dom.js";
import { isInPlay } from "../people.js";
import { grave } from "./grave.js";

/** @param {Context} context */
export function gmControls(context) {
  const { view, you, game, act } = context;
  const [sighted, paused] = [you.audience === "gm", view.status === "paused"];
  const inPlay = isInPlay(view);
  const pause = () => act.send({ do: "pause", paused: !paused });

  return [
    h(
      "div.inline",
      null,
      sighted &&
        view.status !== "over" &&
        button([icon("gavel"), "Overrule or hide"], () => act.overrule()),
      inPlay && button(paused ? [icon("play"), "Resume"] : [icon("pause"), "Pause"], pause),
      button([icon("users"), "People"], () => act.ui({ dialog: "people" })),
      button([icon("history"), "Scenes"], act.openScenes),
      sighted &&
        game.HAS_BATTLES &&
        button([icon("swords"), "Battle sheets"], () => act.openCampaign("sheets")),
    ),
    h(
      "p.hint",
      null,
      "To act for a player, use “View as”. To whisper or roll in secret, choose who hears in the chat.",
    ),
    view.status !== "lobby" && rewinding(context),
    sighted && notes(context),
    inPlay && h("details.fold", null, h("summary", null, "End the scene"), ending(context)),
  ];
}

/** @param {string} id */
const typedIn = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @param {Context} context */
function rewinding(context) {
  const { view, game, act } = context;
  const rewind = async () => {
    const turn = typedIn("rewind-to").valueAsNumber;
    if (typedIn("rewind-to").reportValidity() && (await act.send({ do: "rewind", turn })))
      act.ui({ dialog: null });
  };
  const after = (/** @type {HTMLInputElement} */ input) => {
    input.defaultValue = String(view.turn);
  };
  return [
    h("h3", null, "Rewind"),
    h(
      "div.inline",
      null,
      h("label", { for: "rewind-to" }, `To the start of ${game.TURN.toLowerCase()}`),
      h("input", {
        id: "rewind-to",
        type: "number",
        required: true,
        min: 1,
        max: view.turn,
        after,
      }),
      grave(context, "Rewind", "Rewind for everyone", rewind),
    ),
  ];
}

/** @param {Context} context */
function notes({ view, act }) {
  const onchange = (/** @type {any} */ event) =>
    act.send({ do: "set_notes", text: event.target.value });
  return h(
    "label.text",
    null,
    "Private notes",
    h("textarea", { rows: 6, maxlength: 10000, onchange }, view.notes),
  );
}

/** @param {Context} context */
function ending(context) {
  const { view, act } = context;
  const end = async () => {
    const command = {
      do: "end_scene",
      winner: typedIn("winner").value || null,
      text: typedIn("result").value,
    };
    if (await act.send(command)) act.ui({ dialog: null });
  };
  const winners = view.sides.map(({ id, name }) =>
    h("option", { value: id }, `Victory to ${name}`),
  );
  return h(
    "div.inline",
    null,
    h(
      "select",
      { id: "winner", "aria-label": "Winner" },
      h("option", { value: "" }, "No winner"),
      winners,
    ),
    h("input", {
      id: "result",
      "aria-label": "How it ends",
      placeholder: "How it ends",
      maxlength: 300,
    }),
    grave(context, "End it", "End it now", end),
  );
}
