/** The dialog of ships to open: my ships, the stock ones, or unsaved drafts. */

/** @import {Child} from "../../lib/dom.js" */
/** @import {Design, Kept} from "../my-ships.js" */
/** @import {Draft, Yard} from "./yard.js" */
import { button, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { copyName, forgetShip, keepShip, myShips } from "../my-ships.js";
import { noticeLine } from "./bars.js";
import { catalogue } from "./catalogue.js";
import { download } from "./files.js";
import { freshName } from "./names.js";
import { rating } from "./words.js";

const SHELVES = {
  mine: { title: "My ships", list: mine },
  stock: { title: "Stock ships", list: stock },
  unsaved: { title: "Unsaved drafts", list: unsaved },
};

/** @param {Yard} yard */
export function shelfDialog(yard) {
  const { shelf } = yard;
  const close = () => yard.show({ shelf: null });
  const after = (/** @type {HTMLDialogElement} */ dialog) => {
    if (shelf && !dialog.open) dialog.showModal();
    if (!shelf && dialog.open) dialog.close();
  };
  return h(
    "dialog.shelf",
    { "aria-labelledby": "shelf-title", after, oncancel: close },
    shelf &&
      h(
        "div.leaf",
        null,
        h(
          "header",
          null,
          h("h2", { id: "shelf-title" }, SHELVES[shelf].title),
          iconButton("x", "Close", close),
        ),
        SHELVES[shelf].list(yard),
      ),
  );
}

/** @param {Yard} yard */
function mine(yard) {
  const rows = myShips().map((ship) => keptRow(yard, ship));
  const where = "They are kept in this browser. Download one to take her elsewhere.";
  return [
    h("p.hint", null, rows.length ? where : "None yet. Save a ship, and any table will offer her."),
    shelfNews(yard),
    h("ul", null, rows),
  ];
}

/** @param {Yard} yard @param {Kept} ship */
function keptRow(yard, ship) {
  const { key, design } = ship;
  const action = (/** @type {string} */ label, /** @type {() => void} */ act) =>
    button(label, act, { "aria-label": `${label} ${design.name}` });
  const copy = () => keep(yard, { ...design, name: copyName(design.name) });
  return row(key, design, pluralize(design.weapons.length, "weapon"), [
    action("Open", () => yard.open({ ...ship, base: design })),
    action("Copy", copy),
    action("Download", () => download(design)),
    action("Delete", () => discard(yard, ship)),
  ]);
}

/** @param {Yard} yard @param {Design} design @param {string} [key] */
function keep(yard, design, key) {
  yard.notice = { text: `${design.name} is in my ships.` };
  yard.storing(() => keepShip(design, key));
  yard.draw();
}

/** @param {Yard} yard */
function shelfNews(yard) {
  return h("div", { role: "status", tabindex: -1, id: "shelf-news" }, noticeLine(yard.notice));
}

/** Move the focus to the news, since the button that was pressed has gone. */
function focusNews() {
  document.getElementById("shelf-news")?.focus();
}

/** @param {Yard} yard @param {Kept} ship */
function discard(yard, { key, design }) {
  const restore = () => {
    keep(yard, design, key);
    focusNews();
  };
  forgetShip(key);
  yard.show({ notice: { text: `${design.name} is deleted.`, remedy: ["Put her back", restore] } });
  focusNews();
}

/** @param {Yard} yard */
function unsaved(yard) {
  const rows = yard.drafts.others().map((entry) => draftRow(yard, entry));
  const hint = rows.length
    ? "These were left unsaved in this tab or another. Each is kept until you save it or throw it away."
    : "None. A draft is kept here if you open another ship, or close its tab, without saving it.";
  return [h("p.hint", null, hint), shelfNews(yard), h("ul", null, rows)];
}

/** @param {Yard} yard @param {import("../../lib/unsaved-drafts.js").DraftEntry<Draft>} entry */
function draftRow(yard, { id, draft, at }) {
  const name = draft.design.name.trim() || catalogue.blank.name;
  const when = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const throwAway = () => {
    yard.drafts.discard(id);
    const text = `The draft of ${name} is thrown away.`;
    yard.show({ notice: { text, remedy: ["Bring it back", () => yard.open(draft)] } });
    focusNews();
  };
  return row(id, { ...draft.design, name }, `Changed ${when}`, [
    button("Open", () => yard.open(draft), { "aria-label": `Open ${name}` }),
    button("Throw away", throwAway, { "aria-label": `Throw away ${name}` }),
  ]);
}

/** @param {Yard} yard */
function stock(yard) {
  const rows = catalogue.stock.map(({ note, design }) => {
    const begin = () => {
      const copy = { ...design, name: freshName() };
      yard.open({ design: copy, base: copy }, `${copy.name} is a copy of ${design.name}.`);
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
  return h(
    "li",
    { key },
    h(
      "div.entry",
      null,
      h("h3", null, design.name),
      h("small", null, `${rating(design)}. ${note}`),
    ),
    h("div.buttons", null, actions),
  );
}
