/** The table's settings: sides, who sees what, alerts and options. */

/** @import {Context} from "../types.js" */
import { button, checkbox, icon } from "../../controls.js";
import { h } from "../../dom.js";
import { exporting } from "../../transfer/exporting.js";
import { canNotify, ringBell } from "../alerts.js";
import { manages } from "../people.js";
import { grave } from "./grave.js";
import { shortcutSwitch } from "./help.js";
import { options, sides } from "./lobby.js";
import { paceSettings, yielding } from "./pace.js";
import { requests } from "./requests.js";
import { mayRelink } from "./seats.js";
import { sight } from "./sight.js";

/** @param {Context} context */
export function settings(context) {
  const { view } = context;
  return [
    requests(context),
    h(
      "div.buttons",
      null,
      button([icon("history"), "Scenes and replays"], context.act.openScenes),
      (manages(context) || Object.values(view.seats).some((seat) => mayRelink(context, seat))) &&
        button([icon("users"), "People"], () => context.act.ui({ dialog: "people" })),
    ),
    sides(context),
    yielding(context),
    h("h3", null, "On this device"),
    alerts(context),
    shortcutSwitch(context),
    h("h3", null, "Clock and advice"),
    !manages(context) && h("p.hint", null, "The host or the GM sets these, and who sees what."),
    paceSettings(context),
    h("h3", null, "Who sees what"),
    sight(context),
    h("details.fold", null, h("summary", null, "Options"), options(context)),
    h(
      "details.fold",
      null,
      h("summary", null, "Briefing"),
      h("p.briefing", null, view.scenario.briefing),
    ),
    h("details.fold", null, h("summary", null, "Dice"), dice(context)),
    h("details.fold", null, h("summary", null, "Export"), exporting(context)),
    manages(context) &&
      h("details.fold", null, h("summary", null, "Archive or delete"), disposal(context)),
  ];
}

/** @param {Context} context */
function disposal(context) {
  const { view, act } = context;
  const archive = () => act.send({ do: "archive_table", archived: !view.archived });
  const destroy = async () => (await act.send({ do: "delete_table" })) && location.assign("/");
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
      grave(context, "Delete the table", "Delete it for good", destroy),
    ),
  ];
}

/** @param {Context} context */
function alerts({ ui, act }) {
  const setBell = (/** @type {boolean} */ bell) => {
    act.setAlerts({ bell });
    if (bell) ringBell();
  };
  const setNotify = async (/** @type {boolean} */ wanted) => {
    act.setAlerts({ notify: wanted && (await Notification.requestPermission()) === "granted" });
  };
  return [
    checkbox({
      label: "Sound",
      hint: "The wind, the guns and the ship's bell.",
      checked: Boolean(ui.alerts.sound),
      set: (sound) => act.setAlerts({ sound }),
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
function dice({ view }) {
  const promise = view.practice
    ? "This is a practice table: whoever chose its seed can foresee the dice."
    : "Every roll follows from a secret key that was fixed before play, so none can be redrawn. Whoever runs the server could still look ahead.";
  return [
    h("p", null, promise),
    h("p", null, "The key's SHA-256 is ", h("code", null, view.dice_hash), "."),
    h("p.hint", null, "Note it down. Once the scene is over, its report can check every roll."),
  ];
}
