/** The forms beside the chart. */

/** @import {Child, EventOn, Part} from "../lib/dom.js" */
/** @import {Editor} from "./editor.js" */
/** @import {DraftShip, Piece} from "./types.js" */
import { flag } from "../chart/flags.js";
import { button, icon, iconButton, radioGroup } from "../lib/controls.js";
import { groupBy } from "../lib/data.js";
import { h, queryOne } from "../lib/dom.js";
import { foldedSection, form, removableEntry, section } from "./forms.js";
import { piecesOf } from "./games.js";
import { KEYS } from "./keys.js";
import { freeId } from "./names.js";
import { pathKey } from "./paths.js";
import { goToPiece, removeChosen, turnChosen } from "./tools/pieces.js";

const SIDE_NAMES = ["Blue", "Red", "Green", "Gold", "Violet", "Teal", "Grey", "Brown"];

/** @type {Record<string, [string, (editor: Editor) => Child]>} */
const TABS = {
  pieces: [
    "Pieces",
    (editor) => (editor.chosen ? pieceForm(editor, editor.chosen) : pieceList(editor)),
  ],
  sea: ["Sea", (editor) => editor.adapter.seaForms(editor)],
  victory: ["Victory", victoryTab],
  scenario: ["Scenario", scenarioTab],
};

/** Return the side panel, with its tabs and the open tab's forms. @param {Editor} editor */
export function sidePanel(editor) {
  const { tab, chosen, raised } = editor.ui;
  const tabs = radioGroup({
    name: "tab",
    legend: "What to edit",
    chosen: tab,
    options: Object.entries(TABS).map(([value, [label]]) => ({ value, label })),
    choose: (to) => editor.setUi({ tab: to, raised: true }),
  });
  const key = `${editor.draft.id} ${tab} ${tab === "pieces" && chosen}`;
  return h(
    "aside.forms",
    { "aria-label": "Forms", class: { raised }, onclick: keepFocus },
    tabs,
    iconButton("chevron-left", "More room for the forms", () => editor.setUi({ raised: !raised }), {
      class: { "expand-forms": true },
      "aria-expanded": raised,
    }),
    h("div.form-pages", { key, tabindex: -1 }, TABS[tab][1](editor)),
  );
}

/**
 * Return the title of the field that the draft's fault is shown at, and the tab that has it.
 * @param {Editor} editor @param {Piece | undefined} piece the one that the fault is about
 */
export function fieldAtFault(editor, piece) {
  const tabs = piece ? ["pieces"] : Object.keys(TABS).filter((tab) => tab !== "pieces");
  return tabs
    .map((tab) => {
      const forms = piece ? piece.form(editor) : TABS[tab][1](editor);
      return { tab, title: titleAtFault(h("div", null, forms)) };
    })
    .find(({ title }) => title);
}

/** @param {Part} part @returns {string | undefined} */
function titleAtFault(part) {
  if (typeof part === "string") return undefined;
  const [title] = part.children;
  if (part.children.some((each) => typeof each !== "string" && each.classes === "field-fault")) {
    return String(typeof title === "string" ? title : title.children[0]);
  }
  return part.children.map(titleAtFault).find(Boolean);
}

/** Move the focus to the forms if the button that was pressed has left the page.
 * @param {EventOn<HTMLElement>} event */
function keepFocus({ target, currentTarget }) {
  if (!target.isConnected && document.activeElement === document.body) {
    queryOne(".form-pages", currentTarget).focus({ preventScroll: true });
  }
}

/** @param {Piece} piece */
function titleOf({ side, name }) {
  return [side !== undefined && flag(side), name || "Nameless"];
}

/** Return the list of all the pieces, and the list of keys. @param {Editor} editor */
function pieceList(editor) {
  const line = (/** @type {Piece} */ piece) =>
    h(
      "li",
      { key: pathKey(piece.path) },
      button([titleOf(piece), h("small", null, piece.note)], () => goToPiece(editor, piece)),
    );
  const keys = KEYS.map(([key, use]) => [h("dt", null, h("kbd", null, key)), h("dd", null, use)]);
  const groups = groupBy(piecesOf(editor.draft), ({ group }) => group);
  return [
    [...groups].map(([group, pieces]) =>
      section(group, h("ul.piece-list", null, pieces.map(line))),
    ),
    foldedSection("Keys", h("dl.shortcuts", null, keys)),
  ];
}

/** @param {Editor} editor @param {Piece} piece */
function pieceForm(editor, piece) {
  return h(
    "section.part",
    { "aria-label": "The chosen piece" },
    h(
      "div.buttons",
      null,
      button([icon("chevron-left"), "All pieces"], () => editor.choose(undefined), {
        class: { back: true },
      }),
      Boolean(piece.figure?.headings) && [
        iconButton("corner-up-left", "Turn to port", () => turnChosen(editor, -1)),
        iconButton("corner-up-right", "Turn to starboard", () => turnChosen(editor, 1)),
      ],
      !piece.permanent && button("Remove", () => removeChosen(editor)),
    ),
    h("h2", null, titleOf(piece)),
    piece.form(editor),
  );
}

/** @param {Editor} editor */
function victoryTab(editor) {
  return [
    section(
      "Victory conditions",
      h("p", null, editor.kit.victory),
      form(editor, "victory", ["options"]),
    ),
    editor.adapter.victoryForms?.(editor),
  ];
}

/** @param {Editor} editor */
function scenarioTab(editor) {
  const { draft, kit } = editor;
  return [
    section("The scenario", h("div.one-column", null, form(editor, "about", []))),
    section(
      "Sides",
      draft.sides.map((_, index) => sideForm(editor, index)),
      draft.sides.length < kit.most_sides && button("Add a side", () => addSide(editor)),
    ),
    section("Options", form(editor, "options", ["options"])),
  ];
}

/** Return a side's form. Removing the side also removes its ships.
 * @param {Editor} editor @param {number} index */
function sideForm(editor, index) {
  const { id, name } = editor.draft.sides[index];
  const parts = [
    h("div.flagged", null, flag(index), form(editor, "side", ["sides", index])),
    editor.adapter.sideForms?.(editor, id),
  ];
  const remove = () => {
    const { sides, ships = [] } = editor.draft;
    const others = ships.filter((/** @type {DraftShip} */ ship) => ship.side !== id);
    editor.edit({ ...editor.draft, sides: sides.toSpliced(index, 1), ships: others });
    editor.choose(undefined);
  };
  return editor.draft.sides.length > editor.kit.fewest_sides
    ? removableEntry(parts, name, remove)
    : h("div.part", { role: "group", "aria-label": name }, parts);
}

/** Add a side, named for its colour if that name is free. @param {Editor} editor */
function addSide(editor) {
  const { sides } = editor.draft;
  const isFree = (/** @type {string} */ name) => sides.every((side) => side.name !== name);
  const name = [SIDE_NAMES[sides.length], ...SIDE_NAMES].find(isFree) ?? "";
  const taken = sides.map((side) => side.id);
  const id = freeId(name, taken);
  editor.set(["sides", sides.length], { id, name });
  editor.setOwn({ side: id });
}
