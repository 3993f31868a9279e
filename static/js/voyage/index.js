/** Voyages, as the table page needs them. */

/** @import {Weather} from "../chart/rose.js" */
/** @import {Context, View} from "../table/types.js" */
import { capital } from "../words.js";
import { addLeg, courseOf, order } from "./draft.js";
import {
  allShips,
  choose,
  hasOrders,
  orderingShip,
  ourShips,
  setsCourse,
  takesOrders,
  voyage,
} from "./fleet.js";
import { PAD } from "./forms/course.js";
import { MILES, SQUARE } from "./squares.js";
import { takeUp } from "./tools.js";

export { call } from "./call.js";
export { bounds } from "./chart/bounds.js";
export { layers } from "./chart/layers.js";
export { asDraft, freshDraft, refitDraft } from "./draft.js";
export { hasOrders } from "./fleet.js";
export { orders } from "./forms/orders.js";
export { pieceAt } from "./gm/pieces.js";
export { overlay } from "./palette.js";
export { sheet } from "./sheet.js";
export { centre as pointOf, squareAt as spotAt } from "./squares.js";
export { duration, headlines, latestScene } from "./timeline.js";
export { hand } from "./tools.js";

export const TURN = "Day";
export const HAS_BATTLES = true;
export const sidesApart = () => true;
export const PING_UNIT = SQUARE;
export const UNIT = {
  length: SQUARE,
  name: (/** @type {number} */ count) => `${count * MILES} miles`,
};

export const HOW_TO_PLAY = [
  "Steer. Tap the chart to lay a course, and again to add a leg. Then seal. She follows it day after day, until something happens or you belay.",
  "Look. Your chart inks itself in as coasts come into sight. At each new sighting the move pauses, and you can turn toward it.",
  "Doubt. By compass, the navigator's secret check may fail, and then she is not where your chart shows her. Steering for something in sight is always safe. A known port gives you a fix.",
  "Land. In a coast's square you can anchor, beach or dock, and send a party up a hill to see further.",
  "Shelter. In a storm, ride it out or sail on. The odds are shown first, and a bay or a beach betters them.",
];

/** @type {[string, string][]} */
export const KEYS = [
  ["1–9", "Add a leg, as the digits lie on a number pad. 5 waits a day"],
  ["Backspace", "Strike out the last leg"],
  ["Space", "While the chart has the focus: tap its middle, or put the pen down and lift it"],
  ["N", "Choose the next ship"],
];

/** @type {Record<string, number>} */
const FORCES = { still: 0, favourable: 0.35, stormy: 1 };

/** @param {View} view @returns {Weather} */
export function weather(view) {
  const { weather: word, season, truth } = voyage(view);
  const inTheDark = allShips(view).some(
    ({ run }) => run && (run.made ?? 0) > (run.dark_after ?? Infinity),
  );
  const notes = [season && `${capital(season)} season`, truth && `score ${truth.score}`];
  return {
    force: FORCES[word],
    rain: word === "stormy",
    night: inTheDark && !truth,
    text: capital(word),
    note: notes.filter(Boolean).join(", "),
  };
}

/** @param {View} view */
export function stepName(view) {
  const { turn, options } = voyage(view);
  if (view.status === "over") return `Ended on day ${turn}`;
  return options.day_limit ? `Day ${turn} of ${options.day_limit}` : `Day ${turn}`;
}

/** On a small screen the form is below the fold. @param {Context} context */
export function warning(context) {
  const { error, rule } = context.fault ?? {};
  return (hasOrders(context) && error?.replace(`(Rule: ${rule?.title}.)`, "")) || null;
}

export const focus = () => null;

/** @param {Context} context @param {KeyboardEvent} event */
export function onKey(context, { key }) {
  if (key === "Escape") takeUp(context, "steer");
  const ship = orderingShip(context);
  if (!ship) return;

  if (key.toLowerCase() === "n") {
    const ships = ourShips(context);
    choose(context, ships[(ships.indexOf(ship) + 1) % ships.length]);
  } else if (takesOrders(context, ship) && setsCourse(context, ship)) {
    if (/^[1-9]$/.test(key)) addLeg(context, ship, PAD["789456123".indexOf(key)]);
    if (key === "Backspace") order(context, ship, { course: courseOf(context, ship).slice(0, -1) });
  }
}

export const TRACKS_KEY = "A dashed track is as the crew believed it, and a solid one as it was.";
