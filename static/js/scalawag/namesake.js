/** The questions that are asked when a design would be saved under another ship's name, or a new one. */

/** @import {Design, Kept} from "./my-ships.js" */
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { copyName, freeName, isSameDesign, isSameName, myShips, namesakeOf } from "./my-ships.js";

/** @typedef {{design: Design, key?: Kept["key"]}} Answer what to save, and which ship it replaces */

/**
 * @param {Design} design
 * @param {(answer: Answer | null) => void} settle is given null if nothing is to be saved
 */
export function namesakeQuestion(design, settle) {
  const [name, namesake] = [copyName(design.name), namesakeOf(design)];
  const text = `You have already saved a different ${namesake?.design.name ?? design.name}. Replace her, or keep both and call this one ${name}?`;
  return question(design, text, [
    button("Replace her", () => settle({ design, key: namesakeOf(design)?.key })),
    button("Keep both", () => settle({ design: { ...design, name } })),
    button("Cancel", () => settle(null)),
  ]);
}

/**
 * Ask whether a design with a new name is the saved ship that it was opened from, or another.
 * @param {Design} design @param {Kept} saved @param {Design | undefined} base as she was opened
 * @param {(answer: Answer | null) => void} settle
 */
export function renamingQuestion(design, saved, base, settle) {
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

/** @param {Design} design @param {string} text @param {import("../lib/dom.js").Child} buttons */
function question(design, text, buttons) {
  return h(
    "div.namesake",
    { role: "alert", key: design.name },
    h("p", null, text),
    h("div.buttons", null, buttons),
  );
}
