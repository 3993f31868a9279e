/** Names for copies. */

import { myShips } from "../my-ships.js";

const NAMES = (
  "Amity Brazen Caprice Dauntless Errant Fortune Gadabout Halcyon " +
  "Impudent Larkspur Mischief Nonesuch Perdita Rascal Serenade Truant"
).split(" ");

/** Room for a number, within the longest name that a design may have. */
const LONGEST_STEM = 74;

/** Drawn by lot, so that it says nothing of the ship that was copied. */
export function freshName() {
  const name = NAMES[Math.floor(Math.random() * NAMES.length)];
  return isTaken(name) ? copyName(name) : name;
}

/** @param {string} name */
export function copyName(name) {
  const stem = [...name.replace(/ \d+$/, "")].slice(0, LONGEST_STEM).join("");
  let number = 2;
  while (isTaken(`${stem} ${number}`)) number += 1;
  return `${stem} ${number}`;
}

/** @param {string} name */
function isTaken(name) {
  return myShips().some(({ design }) => design.name === name);
}
