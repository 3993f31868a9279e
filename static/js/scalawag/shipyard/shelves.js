/** The dialog of ships to open: my ships, or the stock ones. */

import { button, iconButton } from "../../controls.js";
/** @import {Child} from "../../dom.js" */
import { h } from "../../dom.js";
import { counted } from "../../words.js";
/** @import {Design, Kept} from "../my-ships.js" */
import { forgetShip, keepShip, myShips } from "../my-ships.js";
import { noticeLine } from "./bars.js";
import { catalogue } from "./catalogue.js";
import { download } from "./files.js";
import { copyName, freshName } from "./names.js";
import { rating } from "./words.js";
/** @import {Yard} from "./yard.js" */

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
          h("h2", { id: "shelf-title" }, shelf === "mine" ? "My ships" : "Stock ships"),
          iconButton("x", "Close", close),
        ),
        shelf === "mine" ? mine(yard) : stock(yard),
      ),
  );
}

/** @param {Yard} yard */
function mine(yard) {
  const rows = myShips().map((ship) => keptRow(yard, ship));
  const where = "They are kept in this browser. Download one to take her elsewhere.";
  return [
    h("p.hint", null, rows.length ? where : "None yet. Save a ship, and any table will offer her."),
    h("div", { role: "status", tabindex: -1, id: "shelf-news" }, noticeLine(yard.notice)),
    h("ul", null, rows),
  ];
}

/** @param {Yard} yard @param {Kept} ship */
function keptRow(yard, ship) {
  const { key, design } = ship;
  const action = (/** @type {string} */ label, /** @type {() => void} */ act) =>
    button(label, act, { "aria-label": `${label} ${design.name}` });
  const copy = () => keep(yard, { ...design, name: copyName(design.name) });
  return row(key, design, counted(design.weapons.length, "weapon"), [
    action("Open", () => yard.open(ship)),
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

/** The buttons that were pressed go, so the focus moves to the news.
 * @param {Yard} yard @param {Kept} ship */
function discard(yard, { key, design }) {
  const focusNews = () => document.getElementById("shelf-news")?.focus();
  const restore = () => {
    keep(yard, design, key);
    focusNews();
  };
  forgetShip(key);
  yard.show({ notice: { text: `${design.name} is deleted.`, remedy: ["Put her back", restore] } });
  focusNews();
}

/** @param {Yard} yard */
function stock(yard) {
  const rows = catalogue.stock.map(({ note, design }) => {
    const begin = () => {
      const name = freshName();
      yard.open({ design: { ...design, name } }, `${name} is a copy of ${design.name}.`);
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
