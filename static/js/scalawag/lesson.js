/** The steps and goals of the guide for "scalawag/lesson". */

/** @import {Lesson} from "../game/lesson-steps.js" */
/** @import {Context, Types} from "./types.js" */
import {
  ADVICE,
  hasBegun,
  hasWon,
  isFresh,
  loggedEntries,
  MAIN_BUTTON,
  thisScene,
} from "../game/lesson-steps.js";
import { movePreview, shotsOf } from "./draft.js";
import { allShips } from "./ships.js";

/** @param {Context} context @param {string} phase */
const isIn = ({ view }, phase) => view.game.phase === phase;
/** @param {Context} context */
const isToMove = (context) => isIn(context, "movement") && !hasBegun(context);
/** Return the shots that the player has fired, from whichever ships were brought.
 * @param {Context} context */
const shots = (context) =>
  Object.keys(context.view.game.sheets).flatMap((id) => loggedEntries(context, "fired", id));
/** @param {Context} context */
const hits = (context) => shots(context).filter(({ wounds }) => wounds.length);

/** @param {Context} context */
function hasMoved(context) {
  const ours = allShips(context.view).filter(({ side }) => side === context.you.side);
  const moves = thisScene(context).filter((entry) => entry.kind === "moved");
  return moves.some((move) => ours.some(({ id }) => move.tracks[id]));
}

/** @param {Context} context */
const isAdvised = ({ ui, view }) => ui.advice?.step === view.step;

/** Return whether the player's own move would leave no shot. Advice gives its own reasons.
 * @param {Context} context */
function endsWithNoShot(context) {
  const batteries = movePreview(context)?.batteries;
  return !isAdvised(context) && batteries?.every((battery) => !Object.keys(battery.shots).length);
}

/** @type {Lesson<Types>["STEPS"]} */
export const STEPS = [
  {
    id: "fleet",
    title: "Your ship",
    text: "Each captain brings ships in secret, up to a tonnage. A good corvette is chosen for you, so just seal.",
    when: (context) => isIn(context, "fleets"),
    marks: [MAIN_BUTTON],
  },
  {
    id: "modes",
    title: "Speed",
    isNote: true,
    text: "The wind plays no part here. Cruising, she can reach any pink hex. A faster mode goes further, but spoils her aim.",
    when: (context) => context.view.turn === 1 && isToMove(context),
    marks: [".orders .segments"],
  },
  {
    id: "resupply",
    title: "Out of ammunition",
    text: "She needs more shot. End a move on an island with crates: your orders name the nearest that she can reach. The bulb drafts a move.",
    when: (context) => !isAdvised(context) && movePreview(context)?.out_of_shot,
    marks: [ADVICE, ".orders .bearing"],
  },
  {
    id: "move",
    title: "A move",
    text: "Tap a pink hex nearer to Old Boot, or press Ahead. The further she goes, the harder she is to hit.",
    when: (context) => context.view.turn === 1 && isToMove(context),
    marks: [{ button: "Ahead" }],
  },
  {
    id: "damage",
    title: "Damage",
    isNote: true,
    text: "A die picks where each hit falls, and her sheet shows it. With her bridge or bilge destroyed, she sinks as the round ends.",
    when: (context) => isToMove(context) && isFresh(context, hits(context)),
    marks: [".ship-sheet.side-1"],
  },
  {
    id: "steer",
    title: "Your ship now",
    text: "End near Old Boot with a side toward her: tap a hex, then an arrow for the heading. If in doubt, the bulb drafts a move and says why.",
    when: isToMove,
    marks: [ADVICE],
  },
  {
    id: "turn",
    title: "Turn a side to her",
    text: "Nothing would bear from there. Tap an arrow on the chart, or press Port or Starboard, until Old Boot lies in a pale field.",
    when: (context) => isIn(context, "movement") && endsWithNoShot(context),
    marks: [{ button: "Starboard" }],
  },
  {
    id: "seal",
    title: "Make the move",
    text: "Your orders show the odds from there. Ships move in an order that is rolled each round, and then fire in it.",
    when: (context) => isIn(context, "movement"),
    marks: [MAIN_BUTTON, ".orders .bearing"],
  },
  {
    id: "fire",
    title: "A shot",
    text: "The best shots are laid for you, each with its odds. Every one spends a round from the magazine, hit or miss. Fire them.",
    when: (context) => shotsOf(context).length,
    marks: [MAIN_BUTTON, ".orders .broadside"],
  },
  {
    id: "empty",
    title: "Out of ammunition",
    text: "She has no shot left to fire at Old Boot. Pass. A move that ends on an island with crates takes on more.",
    when: ({ view }) => Object.keys(view.game.out_of_shot ?? {}).length,
    marks: [MAIN_BUTTON],
  },
  {
    id: "no-shot",
    title: "No shot laid",
    text: "Weapons bear only over the pale fields, and a long shot is not worth a round. Pass, and get a side toward her next time.",
    when: () => true,
    marks: [MAIN_BUTTON],
  },
];

/** @type {Lesson<Types>["GOALS"]} */
export const GOALS = [
  { name: "Make a move", isMet: hasMoved },
  { name: "Fire", isMet: (context) => shots(context).length },
  { name: "Win", isMet: hasWon },
];

/** @type {Lesson<Types>["NEXT"]} */
export const NEXT = {
  id: "scalawag/even-match",
  title: "Corvette for corvette",
  pitch:
    "That is the heart of the game: move, then fire. Next comes a rival who has kept all her guns.",
  side: "blue",
  rival: "red",
};
