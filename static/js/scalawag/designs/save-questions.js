/** The questions that are asked before a design is saved under a taken name, or a new one. */

/** @import {Design} from "#types/scalawag" */
/** @import {SavedShip} from "./my-ships.js" */
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import {
  copyName,
  freeName,
  isSameDesign,
  isSameName,
  myShips,
  savedUnderName,
} from "./my-ships.js";

/**
 * Takes what to save and the key of the ship that it replaces, or null to save nothing.
 * @typedef {(answer: {design: Design, key?: string} | null) => void} Settle
 */

/** Ask whether a design replaces the saved ship that has her name.
 * @param {Design} design @param {Settle} settle */
export function replaceQuestion(design, settle) {
  const [name, namesake] = [copyName(design.name), savedUnderName(design)];
  const text = `You have already saved a different ${namesake?.design.name ?? design.name}. Replace her, or keep both and call this one ${name}?`;
  return question(design, text, [
    button("Replace her", () => settle({ design, key: savedUnderName(design)?.key })),
    button("Keep both", () => settle({ design: { ...design, name } })),
    button("Cancel", () => settle(null)),
  ]);
}

/** Ask whether a design with a new name is the saved ship that it was opened from, or another.
 * @param {Design} design @param {SavedShip} saved
 * @param {Design | undefined} base as she was opened @param {Settle} settle */
export function renameQuestion(design, saved, base, settle) {
  const isTaken = myShips().some(
    (ship) => ship.key !== saved.key && isSameName(ship.design.name, design.name),
  );
  const name = isTaken ? copyName(design.name) : design.name;
  const sentences = [
    isTaken && `Another of your ships is called ${design.name}.`,
    !isSameDesign(saved.design, base) &&
      `${saved.design.name} has been saved since you opened her, and renaming replaces that.`,
    `Rename ${saved.design.name} to ${name}, or keep both?`,
    "A fleet that has chosen her follows only if you rename her.",
  ];
  return question(design, sentences.filter(Boolean).join(" "), [
    button("Rename her", () => settle({ design: { ...design, name }, key: saved.key })),
    button("Keep both", () => settle({ design: { ...design, name: freeName(design.name) } })),
    button("Cancel", () => settle(null)),
  ]);
}

/** @param {Design} design @param {string} text @param {import("../../lib/dom.js").Child} buttons */
function question(design, text, buttons) {
  const props = { role: "alert", key: design.name };
  return h("div.name-clash", props, h("p", null, text), h("div.buttons", null, buttons));
}
