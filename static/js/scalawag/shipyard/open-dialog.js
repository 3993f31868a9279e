/** The dialog of ships to open: my ships, the stock ones, or unsaved drafts. */

/** @import {Design} from "#types/scalawag" */
/** @import {Child} from "../../lib/dom.js" */
/** @import {SavedShip} from "../designs/my-ships.js" */
/** @import {Draft, ShipyardState} from "./state.js" */
import { button, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { copyName, deleteShip, freeName, myShips, saveShip } from "../designs/my-ships.js";
import { catalogue } from "./catalogue.js";
import { noticeLine } from "./components.js";
import { download } from "./toolbar.js";
import { describeHull } from "./wording.js";

/** Names for a copy of a stock ship. One is drawn by lot, so that it does not tell which she is. */
const NAMES = (
  "Amity Brazen Caprice Dauntless Errant Fortune Gadabout Halcyon " +
  "Impudent Larkspur Mischief Nonesuch Perdita Rascal Serenade Truant"
).split(" ");

const LISTS = {
  mine: { title: "My ships", draw: myShipsList },
  stock: { title: "Stock ships", draw: stockList },
  unsaved: { title: "Unsaved drafts", draw: draftList },
};

/** Draw the dialog, with whichever list is open. @param {ShipyardState} state */
export function openDialog(state) {
  const list = state.dialog && LISTS[state.dialog];
  const close = () => state.update({ dialog: null });
  const after = (/** @type {HTMLDialogElement} */ dialog) => {
    if (list && !dialog.open) dialog.showModal();
    if (!list && dialog.open) dialog.close();
  };
  const title = h("h2", { id: "shelf-title" }, list?.title);
  const header = h("header", null, title, iconButton("x", "Close", close));
  const content = list && h("div.dialog-body", null, header, list.draw(state));
  return h(
    "dialog.ship-list",
    { "aria-labelledby": "shelf-title", after, oncancel: close },
    content,
  );
}

/** @param {ShipyardState} state */
function myShipsList(state) {
  const rows = myShips().map((ship) => savedRow(state, ship));
  const where = "They are kept in this browser. Download one to take her elsewhere.";
  return [
    h("p.hint", null, rows.length ? where : "None yet. Save a ship, and any table will offer her."),
    dialogNotice(state),
    h("ul", null, rows),
  ];
}

/** @param {ShipyardState} state @param {SavedShip} ship */
function savedRow(state, ship) {
  const { key, design } = ship;
  const action = (/** @type {string} */ label, /** @type {() => void} */ act) =>
    button(label, act, { "aria-label": `${label} ${design.name}` });
  const copy = () => save(state, { ...design, name: copyName(design.name) });
  return row(key, design, pluralize(design.weapons.length, "weapon"), [
    action("Open", () => state.open({ ...ship, base: design })),
    action("Copy", copy),
    action("Download", () => download(design)),
    action("Delete", () => discard(state, ship)),
  ]);
}

/** @param {ShipyardState} state @param {Design} design @param {string} [key] */
function save(state, design, key) {
  state.notice = { text: `${design.name} is in my ships.` };
  state.tryToStore(() => saveShip(design, key));
  state.draw();
}

/** @param {ShipyardState} state */
function dialogNotice(state) {
  return h(
    "div",
    { role: "status", tabindex: -1, id: "ship-list-status" },
    noticeLine(state.notice),
  );
}

/** Move the focus to the notice, since the button that was pressed has gone. */
function focusNotice() {
  document.getElementById("ship-list-status")?.focus();
}

/** Delete a saved ship, and offer to put her back.
 * @param {ShipyardState} state @param {SavedShip} ship */
function discard(state, { key, design }) {
  const restore = () => {
    save(state, design, key);
    focusNotice();
  };
  deleteShip(key);
  state.update({
    notice: { text: `${design.name} is deleted.`, remedy: ["Put her back", restore] },
  });
  focusNotice();
}

/** @param {ShipyardState} state */
function draftList(state) {
  const rows = state.drafts.others().map((entry) => draftRow(state, entry));
  const hint = rows.length
    ? "These were left unsaved in this tab or another. Each is kept until you save it or throw it away."
    : "None. A draft is kept here if you open another ship, or close its tab, without saving it.";
  return [h("p.hint", null, hint), dialogNotice(state), h("ul", null, rows)];
}

/** @param {ShipyardState} state @param {import("../../lib/unsaved-drafts.js").DraftEntry<Draft>} entry */
function draftRow(state, { id, draft, at }) {
  const name = draft.design.name.trim() || catalogue.blank.name;
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const throwAway = () => {
    state.drafts.discard(id);
    const text = `The draft of ${name} is thrown away.`;
    state.update({ notice: { text, remedy: ["Bring it back", () => state.open(draft)] } });
    focusNotice();
  };
  return row(id, { ...draft.design, name }, `Changed ${when}`, [
    button("Open", () => state.open(draft), { "aria-label": `Open ${name}` }),
    button("Throw away", throwAway, { "aria-label": `Throw away ${name}` }),
  ]);
}

/** @param {ShipyardState} state */
function stockList(state) {
  const rows = catalogue.stock.map(({ note, design }) => {
    const begin = () => {
      const name = freeName(NAMES[Math.floor(Math.random() * NAMES.length)]);
      const copy = { ...design, name };
      state.open({ design: copy, base: copy }, `${copy.name} is a copy of ${design.name}.`);
    };
    const label = { "aria-label": `Start from her: ${design.name}` };
    return row(design.name, design, note, button("Start from her", begin, label));
  });
  return [
    h("p.hint", null, "Your copy gets a new name, since a stock name tells an enemy her sheet."),
    h("ul", null, rows),
  ];
}

/** @param {string} key @param {Design} design @param {string} note @param {Child} actions */
function row(key, design, note, actions) {
  const details = h("small", null, `${describeHull(design)}. ${note}`);
  const entry = h("div.entry", null, h("h3", null, design.name), details);
  return h("li", { key }, entry, h("div.buttons", null, actions));
}
