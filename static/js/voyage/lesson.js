/** The guide's words for "voyage/lesson". */

/** @import {Leg, Ship} from "#types/voyage" */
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
import { capitalize } from "../lib/text.js";

const OURS = "plover";

/** @param {Context} context @returns {Ship | undefined} */
const plover = ({ view }) => view.game.accounts.crew?.ships[OURS];
/** @param {Context} context @returns {Leg[]} */
const course = (context) =>
  context.draft?.command.orders?.[OURS]?.course ?? plover(context)?.course ?? [];
/** @param {Context} context */
const isAtTheStart = (context) =>
  context.view.turn === 1 && !loggedEntries(context, "sailed", OURS).length;
/** Return an unnamed port that is in sight. The one that she sailed from has a name.
 * @param {Context} context */
const portInSight = ({ view }) =>
  view.game.choices[OURS]?.marks.find(({ text }) => /\bport\b/i.test(text));

/** @param {Context} context */
function isPassingThePort(context) {
  const port = portInSight(context);
  return (
    port && !hasBegun(context) && String(course(context)[0]?.toward) !== String(port.leg.toward)
  );
}

/** The guide's steps, of which the first that fits is shown. @type {Lesson<Types>["STEPS"]} */
export const STEPS = [
  {
    id: "wind",
    title: "A blank chart",
    isNote: true,
    text: "It shows only what your lookout has seen. The wind is favourable, so each day a die says how many squares Plover can sail.",
    when: (context) => isAtTheStart(context) && !hasBegun(context),
    marks: [".orders .pace"],
  },
  {
    id: "move",
    title: "A course",
    text: "Port Merrow is said to lie far to the east. Press E on the compass to add a leg that way, or tap the chart.",
    when: (context) => isAtTheStart(context) && !course(context).length,
    marks: [{ button: "Add a leg east" }, ".hearsay"],
  },
  {
    id: "fix",
    title: "A fix",
    isNote: true,
    text: "The chart shows your reckoning, and a secret roll each day may put you off it. A known landmark has just told you where you truly are.",
    when: (context) => isFresh(context, loggedEntries(context, "fixed", OURS)),
    marks: [".craft.ours"],
  },
  {
    id: "port",
    title: "A port in sight",
    text: "That must be Port Merrow. Steer by sight, and you cannot go astray: choose it in your orders.",
    when: isPassingThePort,
    marks: (context) => [{ button: capitalize(portInSight(context)?.text ?? "") }],
  },
  {
    id: "sighting",
    title: "A sighting",
    text: "What the lookout sees goes on your chart, and the move waits for you. Seal to carry on, or lay a new course.",
    when: (context) =>
      plover(context)?.hail === "sighting" && course(context).length && !hasBegun(context),
    marks: [MAIN_BUTTON],
  },
  {
    id: "steer",
    title: "Where next",
    text: "Tap the chart to lay a course toward the rumour of Port Merrow, and search the coast there. If in doubt, the bulb drafts one and says why.",
    when: (context) => !course(context).length && !hasBegun(context),
    marks: [ADVICE, ".hearsay"],
  },
  {
    id: "seal",
    title: "Seal it",
    text: "The days then pass by themselves, until the course is sailed or something is sighted.",
    when: () => true,
    marks: [MAIN_BUTTON],
  },
  {
    id: "under-way",
    title: "Under way",
    whileWaiting: true,
    text: "She holds her course from day to day, and the chart fills in as she goes. Belay stops her for new orders.",
    when: () => true,
  },
];

/** What the player has to do. @type {Lesson<Types>["GOALS"]} */
export const GOALS = [
  { name: "Set sail", isMet: (context) => !isAtTheStart(context) },
  { name: "Get a fix", isMet: (context) => loggedEntries(context, "fixed", OURS).length },
  { name: "Make port", isMet: hasWon },
];

/** The scenario that is offered afterwards. @type {Lesson<Types>["NEXT"]} */
export const NEXT = {
  id: "voyage/first-voyage",
  title: "A first voyage",
  pitch:
    "Reveal the track to see where you really sailed. Then try a sea that nobody has ever seen.",
  side: "explorers",
};
