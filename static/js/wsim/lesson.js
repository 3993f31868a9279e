/** The guide's words for "wsim/lesson". */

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

const [OURS, THEIRS] = ["halcyon", "magpie"];
/** Where four hexes ahead, twice over, bring her bow. */
const ACROSS_HER_BOW = [1, -2];
const STRAIGHT_ON = '.dot[data-plot="4"]';

/** @param {Context} context */
const choices = ({ view }) => view.game.choices?.[OURS] ?? {};
/** @param {Context} context @param {string} step */
const isAt = ({ view }, step) => view.game.step === step;
/** @param {Context} context */
function isToPlot(context) {
  const command = context.draft?.command;
  return isAt(context, "plot") && (!command?.plots?.[OURS] || command.left_alone?.[OURS]);
}
/** @param {Context} context */
const isFiring = ({ draft }) =>
  Object.values(draft?.command.orders?.[OURS]?.fire ?? {}).some(({ target }) => target !== "sea");
/** @param {Context} context */
const broadsides = (context) => loggedEntries(context, "fired", OURS);

/** @param {Context} context */
function canCrossHerBow(context) {
  const ahead = choices(context).courses?.find(({ plot }) => plot === "4");
  const liesThere = context.view.game.sea.ships[THEIRS]?.anchor === "down";
  return liesThere && String(ahead?.end.bow) === String(ACROSS_HER_BOW);
}

/** @type {Lesson<Types>["STEPS"]} */
export const STEPS = [
  {
    id: "wind",
    title: "The wind",
    isNote: true,
    text: "It blows from the north. The ring round Halcyon gives her speed on each heading: best with the wind on the quarter.",
    when: (context) => context.view.turn === 1 && isAt(context, "plot") && !hasBegun(context),
    marks: [".ring", ".rose"],
  },
  {
    id: "move",
    title: "A move",
    text: "Left alone, she holds her course. Each dot is a hex that her bow can reach. Tap the marked one to sail toward Magpie, or type 4.",
    when: (context) => context.view.turn === 1 && isToPlot(context),
    marks: [STRAIGHT_ON],
  },
  {
    id: "damage",
    title: "Damage",
    isNote: true,
    text: "Any hits are crossed off on Magpie's sheet, and she will strike when her last hull box goes. Any line of the log opens to show its dice.",
    when: (context) => isToPlot(context) && isFresh(context, broadsides(context)),
    marks: [".ship-sheet.side-1"],
  },
  {
    id: "rake",
    title: "Cross her bow",
    text: "From ahead or astern you rake her, and she cannot answer. The shoals leave her no room to swing. Tap the marked dot, or type 4.",
    when: (context) => isToPlot(context) && canCrossHerBow(context),
    marks: [STRAIGHT_ON],
  },
  {
    id: "steer",
    title: "Your ship now",
    text: "End close to Magpie, clear of the shoals, with a side toward her: tap a dot, then an arrow for the heading. If in doubt, ask the bulb.",
    when: (context) => isToPlot(context) && !hasBegun(context),
    marks: [ADVICE],
  },
  {
    id: "seal",
    title: "Seal it",
    text: "The outline shows where she will end. Both captains plot in secret, and then both ships move at once.",
    when: (context) => isAt(context, "plot"),
    marks: [MAIN_BUTTON],
  },
  {
    id: "alongside",
    title: "Alongside",
    text: "From here you could grapple her, and then board. The guns alone will do today. Choose, and seal.",
    when: (context) => isAt(context, "grapple"),
    marks: [MAIN_BUTTON],
  },
  {
    id: "fire",
    title: "A broadside",
    text: "Your guns bear, and your orders show the odds. Hits on the hull win the fight, and hits on the rigging slow her. Seal to fire.",
    when: isFiring,
    marks: [MAIN_BUTTON, ".orders .broadside"],
  },
  {
    id: "holding",
    title: "Holding fire",
    text: "You have a shot, and are not taking it. Choose Hull or Rigging to fire, or seal to keep the load.",
    when: (context) => Object.keys(choices(context).at_will ?? {}).length,
    marks: [".orders .broadside", MAIN_BUTTON],
  },
  {
    id: "no-shot",
    title: "No shot yet",
    text: "Only a loaded side can fire, over its pale field, and guns tell best at close range. Seal to go on to the next turn.",
    when: () => true,
    marks: [MAIN_BUTTON],
  },
];

/** @type {Lesson<Types>["GOALS"]} */
export const GOALS = [
  { name: "Make a move", isMet: (context) => context.view.turn > 1 || !isAt(context, "plot") },
  { name: "Fire", isMet: (context) => broadsides(context).length },
  { name: "Win", isMet: hasWon },
];

/** @type {Lesson["NEXT"]} */
export const NEXT = {
  id: "wsim/shannon-chesapeake",
  title: "Shannon v Chesapeake",
  pitch:
    "That is the heart of the game: plot, seal, fire. Next comes a frigate of your own size, under sail.",
  side: "britain",
  rival: "united-states",
};
