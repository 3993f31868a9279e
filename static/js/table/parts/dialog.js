/** The page's one modal dialog. */

/** @import {Context} from "../types.js" */
import { iconButton } from "../../controls.js";
import { h } from "../../dom.js";
import { manages } from "../people.js";
import { battle, carryingBack } from "./campaign.js";
import { craftSheets } from "./craft-sheets.js";
import { gmControls } from "./gm-controls.js";
import { help } from "./help.js";
import { invites } from "./invites.js";
import { scenes } from "./scenes.js";
import { people } from "./seats.js";
import { settings } from "./settings.js";

const CONTENTS = {
  invite: invites,
  table: settings,
  people,
  scenes,
  gm: gmControls,
  help,
  battle,
  sheets: craftSheets,
  outcome: carryingBack,
};

/** @param {Context} context */
export function dialog(context) {
  const { ui, act } = context;
  const titles = {
    invite: manages(context) ? "Invite people" : "Your seat",
    table: "This table",
    people: "The people here",
    scenes: "Scenes",
    gm: "The GM's controls",
    help: "How to play",
    battle: "Open a battle",
    sheets: "What each craft fights as",
    outcome: "Back to the voyage",
  };
  const close = () => act.ui({ dialog: null, notice: null, confirming: null });
  const props = {
    "aria-labelledby": "dialog-title",
    // `close` comes later than Esc, and a redraw in between would open it again.
    oncancel: (/** @type {Event} */ event) => event.target === event.currentTarget && close(),
    onclose: (/** @type {any} */ event) => event.target.open || close(),
    onclick: (/** @type {Event} */ event) => event.target === event.currentTarget && close(),
    after(/** @type {HTMLDialogElement} */ element) {
      if (ui.dialog && !element.open) element.showModal();
      if (!ui.dialog && element.open) element.close();
    },
  };

  return h(
    "dialog",
    props,
    ui.dialog &&
      h(
        "div.leaf",
        { key: ui.dialog },
        h(
          "header",
          null,
          h("h2", { id: "dialog-title" }, titles[ui.dialog]),
          iconButton("x", "Close", close),
        ),
        ui.notice && h("p.refusal", { role: "alert" }, ui.notice.error),
        CONTENTS[ui.dialog](context),
      ),
  );
}
