/** The GM's dialog, which is the same in every game: pausing, rewinding, notes and ending a
 * scene. */

/** @import {EventOn} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { confirmButton, savedField } from "../../game/forms.js";
import { withoutRewound } from "../../game/log.js";
import { isInPlay } from "../../game/seats.js";
import { button, fold, icon } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { hasNotesConflict } from "../state/notes.js";

const UNDONE_SHOWN = 3;
const CONFLICT = "The notes were changed elsewhere while you were typing. Yours are not saved yet.";

/** Return the body of the GM's dialog. @param {Context} context */
export function gmDialog(context) {
  const { view, you, game, actions } = context;
  const [seesAll, paused] = [you.audience === "gm", view.status === "paused"];
  const inPlay = isInPlay(view);
  const pause = () => actions.send({ do: "pause", paused: !paused });

  return [
    h(
      "div.inline",
      null,
      seesAll &&
        view.status !== "over" &&
        button([icon("gavel"), "Overrule or hide"], () => actions.overrule()),
      inPlay && button(paused ? [icon("play"), "Resume"] : [icon("pause"), "Pause"], pause),
      button([icon("users"), "People"], () => actions.setUi({ dialog: "people" })),
      button([icon("history"), "Scenes"], actions.openScenes),
      seesAll &&
        game.HAS_BATTLES &&
        button([icon("swords"), "Battle sheets"], () => actions.openCampaign("sheets")),
    ),
    h(
      "p.hint",
      null,
      "To act for a player, use “View as”. To whisper or roll in secret, choose who hears in the chat.",
    ),
    view.status !== "lobby" && rewindForm(context),
    seesAll && notesForm(context),
    inPlay && endSceneForm(context),
  ];
}

/** @param {Context} context */
function rewindForm(context) {
  const { view, game, actions } = context;
  const field = savedField(context, "rewind", view.turn);
  const turn = Number(field.value);
  const rewind = async () => {
    const input = /** @type {HTMLInputElement} */ (document.getElementById("rewind-to"));
    if (!input.reportValidity() || !(await actions.send({ do: "rewind", turn }))) return;
    actions.setTyped("rewind", undefined);
    actions.setUi({ dialog: null });
  };
  const isInRange = Number.isInteger(turn) && turn >= 1 && turn <= view.turn;
  const hint = isInRange ? describeRewind(context, turn) : `Choose from 1 to ${view.turn}.`;
  const [hintId, limits] = ["rewind-undoes", { min: 1, max: view.turn }];
  return [
    h("h3", null, "Rewind"),
    h(
      "div.inline",
      { "data-means": turn },
      h("label", { for: "rewind-to" }, `To the start of ${game.TURN.toLowerCase()}`),
      h("input", { id: "rewind-to", type: "number", required: true, ...limits, ...field }),
      confirmButton(context, "Rewind", "Rewind for everyone", rewind, `rewind ${turn}`, hintId),
    ),
    h("p.hint", { id: hintId }, hint),
  ];
}

/** Return in words what a rewind to the start of a turn would undo.
 * @param {Context} context @param {number} turn */
function describeRewind({ view, game, log }, turn) {
  const word = game.TURN.toLowerCase();
  const span =
    turn === view.turn ? `all of ${word} ${turn} so far` : `${word}s ${turn} to ${view.turn}`;
  const events = withoutRewound(log).filter(
    (entry) => entry.turn >= turn && (entry.rule || entry.kind === "ruling"),
  );
  const fates = events.filter(({ rule }) => rule?.id === "battles").map(({ text }) => text);
  const others = events.filter(({ rule }) => rule?.id !== "battles");
  const latest = others.slice(-UNDONE_SHOWN).map(({ text }) => text);
  return [
    `This undoes ${span}, with every order and overrule given in that time. `,
    fates.length > 0 && `It takes back what came of battle: ${fates.join(" ")} `,
    "The dice will fall differently, and you cannot go forward again.",
    latest.length > 0 && ` The latest things undone: ${latest.join(" ")}`,
  ];
}

/** @param {Context} context */
function endSceneForm(context) {
  const { view, ui, actions } = context;
  const [winner, result] = [savedField(context, "winner"), savedField(context, "result")];
  const end = async () => {
    const ending = { winner: winner.value || undefined, text: result.value };
    if (!(await actions.send({ do: "end_scene", ...ending }))) return;
    actions.setTyped("winner", undefined);
    actions.setTyped("result", undefined);
    actions.setUi({ dialog: null });
  };
  const winners = view.sides.map(({ id, name }) =>
    h("option", { value: id }, `Victory to ${name}`),
  );
  const nobody = h("option", { value: "" }, "No winner");
  const label = "How it ends";
  const controls = [
    h("select", { "aria-label": "Winner", ...winner }, nobody, winners),
    h("input", { "aria-label": label, placeholder: label, maxlength: 300, ...result }),
    confirmButton(context, "End it", "End it now", end),
  ];
  const hint = h("p.hint", null, "It ends for everyone. Only a rewind can take it up again.");
  const open = (ui.typed.winner ?? ui.typed.result) !== undefined;
  return fold("End the scene", [h("div.inline", null, controls), hint], { open });
}

/** Return the GM's private notes, with the choice to make if they were changed elsewhere.
 * @param {Context} context */
function notesForm(context) {
  const { view, ui, actions } = context;
  const field = h("textarea", {
    rows: 6,
    maxlength: 10000,
    value: ui.notes?.text ?? view.notes ?? "",
    oninput: (/** @type {EventOn} */ event) => actions.notes.setText(event.target.value),
    onchange: () => actions.notes.save(),
  });
  return [
    h("label.text", null, "Private notes", field),
    hasNotesConflict(context) && conflictForm(context),
  ];
}

/** Return the notes that were saved elsewhere, and the buttons that choose which to keep.
 * @param {Context} context */
function conflictForm({ view, ui, actions }) {
  const [ours, theirs] = [ui.notes?.text ?? "", view.notes ?? ""];
  const keep = (/** @type {string} */ label, /** @type {string} */ text) =>
    button(label, () => actions.notes.resolve(text));
  const saved = h("textarea", { rows: 4, readonly: true, value: theirs });
  return [
    h("p.refusal", { role: "alert" }, CONFLICT),
    h("label.text", { key: "theirs" }, "Saved elsewhere", saved),
    h(
      "div.inline",
      { key: "clash" },
      keep("Keep both", `${theirs}\n\n${ours}`),
      keep("Keep only mine", ours),
      keep("Keep only theirs", theirs),
    ),
  ];
}
