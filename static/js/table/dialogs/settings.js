/** The table's settings: sides, who sees what, alerts and options. */

/** @import {Context} from "../types.js" */
import { confirmButton } from "../../game/forms.js";
import { canManage } from "../../game/seats.js";
import { button, checkbox, fold, icon } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { canNotify, ringBell } from "../alerts/alerts.js";
import { optionList, sideList } from "../panels/lobby.js";
import { paceSettings, resignAndDrawButtons } from "../panels/pace.js";
import { requestList } from "../panels/requests.js";
import { exportSection } from "./export.js";
import { shortcutSwitch } from "./help.js";
import { mayRelink } from "./people.js";
import { visibilitySettings } from "./visibility.js";

/** Return the body of the table's settings. @param {Context} context */
export function settingsDialog(context) {
  const { view } = context;
  return [
    requestList(context),
    h(
      "div.buttons",
      null,
      button([icon("history"), "Scenes and replays"], context.actions.openScenes),
      (canManage(context) || Object.values(view.seats).some((seat) => mayRelink(context, seat))) &&
        button([icon("users"), "People"], () => context.actions.setUi({ dialog: "people" })),
    ),
    sideList(context),
    resignAndDrawButtons(context),
    h("h3", null, "On this device"),
    alertSettings(context),
    shortcutSwitch(context),
    h("h3", null, "Clock and advice"),
    !canManage(context) && h("p.hint", null, "The host or the GM sets these, and who sees what."),
    paceSettings(context),
    h("h3", null, "Who sees what"),
    visibilitySettings(context),
    fold("Options", optionList(context)),
    fold("Briefing", h("p.briefing", null, view.scenario.briefing)),
    fold("Dice", diceNote(context)),
    fold("Export", exportSection(context)),
    canManage(context) && fold("Archive or delete", archiveAndDelete(context)),
  ];
}

/** @param {Context} context */
function archiveAndDelete(context) {
  const { view, actions } = context;
  const archive = () => actions.send({ do: "archive_table", archived: !view.archived });
  const remove = async () => (await actions.send({ do: "delete_table" })) && location.assign("/");
  return [
    h(
      "p.hint",
      null,
      "An archived table can be read and reopened. A deleted one is gone for everyone, for good.",
    ),
    h(
      "div.buttons",
      null,
      button(view.archived ? "Reopen the table" : "Archive the table", archive),
      confirmButton(context, "Delete the table", "Delete it for good", remove),
    ),
  ];
}

/** @param {Context} context */
function alertSettings({ ui, actions }) {
  const setBell = (/** @type {boolean} */ bell) => {
    actions.setAlerts({ bell });
    if (bell) ringBell();
  };
  const setNotify = async (/** @type {boolean} */ wanted) => {
    actions.setAlerts({ notify: wanted && (await Notification.requestPermission()) === "granted" });
  };
  return [
    checkbox({
      label: "Sound",
      hint: "The wind, the guns and the ship's bell.",
      checked: Boolean(ui.alerts.sound),
      set: (sound) => actions.setAlerts({ sound }),
    }),
    checkbox({
      label: "Ring the bell when it is your turn",
      checked: ui.alerts.bell,
      set: setBell,
    }),
    canNotify() &&
      checkbox({
        label: "Show a notification when it is your turn",
        checked: ui.alerts.notify,
        set: setNotify,
      }),
  ];
}

/** @param {Context} context */
function diceNote({ view }) {
  const promise = view.practice
    ? "This is a practice table: whoever chose its seed can foresee the dice."
    : "Every roll follows from a secret key that was fixed before play, so none can be redrawn. Whoever runs the server could still look ahead.";
  return [
    h("p", null, promise),
    h("p", null, "The key's SHA-256 is ", h("code", null, view.dice_hash), "."),
    h("p.hint", null, "Note it down. Once the scene is over, its report can check every roll."),
  ];
}
