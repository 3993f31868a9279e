/** The table's settings: sides, who sees what, alerts and options. */

/** @import {Context} from "../types.js" */
import { button, checkbox } from "../../controls.js";
import { h } from "../../dom.js";
import { canNotify, ringBell } from "../alerts.js";
import { manages, mySeat } from "../people.js";
import { options, sides } from "./lobby.js";
import { requests } from "./prompt.js";

/** @param {Context} context */
export function settings(context) {
  const { view } = context;
  return [
    requests(context),
    sides(context),
    h("h3", null, "Who sees what"),
    sight(context),
    h("h3", null, "When it is your turn"),
    alerts(context),
    h("details.fold", null, h("summary", null, "Options"), options(context)),
    h(
      "details.fold",
      null,
      h("summary", null, "Briefing"),
      h("p.briefing", null, view.scenario.briefing),
    ),
    h("details.fold", null, h("summary", null, "Dice"), dice(context)),
  ];
}

/** @param {Context} context */
function sight(context) {
  const { view, you, act } = context;
  const disabled = !manages(context);
  const hasGm = Object.values(view.seats).some((seat) => seat.role === "gm");
  return [
    checkbox({
      label: "Spectators see everything",
      hint: `Every secret, and so does anyone with their link.${hasGm ? "" : " Every side must agree."}`,
      checked: view.spectators.see_all,
      disabled,
      set: (seeAll) => act.send({ do: "set_spectators", see_all: seeAll }),
    }),
    checkbox({
      label: "Players hear spectators",
      hint: "Otherwise spectators have a chat of their own.",
      checked: view.spectators.heard,
      disabled,
      set: (heard) => act.send({ do: "set_spectators", heard }),
    }),
    you.role === "gm" &&
      checkbox({
        label: "Play blind",
        hint: "As a GM who commands a side, see only what that side sees. Everyone is told.",
        checked: Boolean(mySeat(context)?.blind),
        disabled: !you.side,
        set: (blind) => act.send({ do: "set_blind", blind }),
      }),
    !hasGm &&
      !disabled &&
      h(
        "p",
        null,
        button("Ask to become the GM", () => act.send({ do: "become_gm" })),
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
    checkbox({ label: "Ring the bell", checked: ui.alerts.bell, set: setBell }),
    canNotify() &&
      checkbox({ label: "Show a notification", checked: ui.alerts.notify, set: setNotify }),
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
  ];
}
