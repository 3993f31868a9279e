/** The guide's words for "skirmish/lesson". */

/** @import {Lesson} from "../game/lesson-steps.js" */
/** @import {Context, Types} from "./types.js" */
import {
  ADVICE,
  hasBegun,
  hasWon,
  isFresh,
  loggedEntries,
  MAIN_BUTTON,
} from "../game/lesson-steps.js";
import { legsOf, planOf } from "./draft.js";
import { possibleShots } from "./forms/guns.js";

const [OURS, THEIRS] = ["swift", "jackal"];
const TACK = { button: "Tack" };

/** @param {Context} context */
const isFiring = (context) => legsOf(context).some(({ fire }) => fire);
/** @param {Context} context */
const tacks = (context) => loggedEntries(context, "tacked", OURS);

/** @param {Context} context */
const isAtTheStart = (context) =>
  context.view.turn === 1 && !hasBegun(context) && !tacks(context).length;
/** @param {Context} context */
const isInIrons = (context) => context.view.game.ships[OURS]?.in_irons && !hasBegun(context);

/** @param {Context} context */
function hasAShot(context) {
  const plan = planOf(context);
  return plan && possibleShots(plan).length > 0;
}

/** The guide's steps, each with when it is shown and what it points at. @type {Lesson<Types>["STEPS"]} */
export const STEPS = [
  {
    id: "wind",
    title: "The wind",
    isNote: true,
    text: "It blows from the north. The ring round Swift gives the feet that she can sail on each heading: none head to wind.",
    when: isAtTheStart,
    marks: [".headings", ".rose"],
  },
  {
    id: "tack",
    title: "Go about",
    text: "Jackal is coming up from the west. Press Tack to turn through the wind and meet her. It takes a roll, and your orders give the odds. If it succeeds, the headings that she only swings through do not slow her.",
    when: isAtTheStart,
    marks: [TACK],
  },
  {
    id: "irons",
    title: "In irons",
    text: "The tack failed, and Swift hangs head to wind. Each failure makes the next try a little easier, but being shot at makes it harder. Another is plotted for you, and your orders give its odds: seal it.",
    when: (context) => isInIrons(context) && planOf(context)?.stages.some(({ tack }) => tack),
    marks: [MAIN_BUTTON],
  },
  {
    id: "no-retry",
    title: "In irons",
    text: "Swift hangs head to wind, and cannot try another tack in this round. Your orders show what she can do instead: seal them.",
    when: (context) => isInIrons(context) && planOf(context),
    marks: [MAIN_BUTTON],
  },
  {
    id: "damage",
    title: "Damage",
    isNote: true,
    text: "Jackal rolls her Toughness against each hit or other harm, and a failure crosses off a box on her sheet. After a bad one her crew may strike.",
    when: (context) => isFresh(context, loggedEntries(context, "saved", THEIRS)),
    marks: [".ship-sheet.side-1"],
  },
  {
    id: "fire",
    title: "A shot",
    text: "Your guns bear. Press Hull to add a volley to the move. Hits on the hull can sink her, and hits on the rigging make her clumsy.",
    when: (context) => hasAShot(context) && !isFiring(context),
    marks: [{ button: "Fire at the hull" }],
  },
  {
    id: "volley",
    title: "A volley",
    text: "The dashed line is your shot, with its odds. You may fire at any point of a move, and that side then takes time to reload. Seal to fire.",
    when: (context) => isFiring(context) && !loggedEntries(context, "fired", OURS).length,
    marks: [MAIN_BUTTON],
  },
  {
    id: "steer",
    title: "Your ship now",
    text: "Bring a loaded side to bear on Jackal: tap a heading on the ring, or drag Swift along a path. If in doubt, the bulb drafts a move and says why.",
    when: (context) => !hasBegun(context),
    marks: [ADVICE],
  },
  {
    id: "seal",
    title: "Seal it",
    text: "The outline shows where she will end if every roll goes well. Ships move one at a time, so Jackal goes next.",
    when: hasBegun,
    marks: [MAIN_BUTTON],
  },
];

/** What the learner must do to finish the lesson. @type {Lesson<Types>["GOALS"]} */
export const GOALS = [
  { name: "Tack", isMet: (context) => tacks(context).some(({ success }) => success) },
  { name: "Fire", isMet: (context) => loggedEntries(context, "fired", OURS).length },
  { name: "Win", isMet: hasWon },
];

/** The scenario that is offered after the lesson. @type {Lesson<Types>["NEXT"]} */
export const NEXT = {
  id: "skirmish/even-match",
  title: "Sister brigs",
  pitch:
    "That is the heart of the game: mind the wind, and bring a side to bear. Next comes a brig as good as your own.",
  side: "blue",
  rival: "red",
};
