/** What the chart shows, in words. */

/** @import {View} from "../table/types.js" */
/** @import {Pose, Sighting} from "./types.js" */
import { h } from "../dom.js";
import { capital, counted, listed } from "../words.js";
import { absentShips, unseenWords } from "./chart/cover.js";
import { measured } from "./chart/plot.js";
import { inFeet, lieOf, pointName } from "./compass.js";
import { allShips, landNear, nameOf, skirmish } from "./fleet.js";

/** What is out of the ordinary about her. @param {View} view @param {Sighting} ship @returns {string[]} */
export function conditions(view, ship) {
  const { plights, ours, figures } = skirmish(view);
  const [{ casualties, leak } = {}, known] = [plights[ship.id], ours[ship.id]];
  const grappled = (ship.grappled ?? []).map((other) => nameOf(view, other));
  const whileFighting = [
    ship.in_irons && "in irons",
    ship.aground && "aground",
    ship.anchored && "at anchor",
    grappled.length > 0 && `grappled to ${listed(grappled)}`,
    leak && `${leak} leak`,
    known?.arrives && `arrives in round ${known.arrives}`,
    known?.carries_tack && "coming about",
    known?.laid && "guns laid",
    known?.inspired && `inspired for ${counted(known.inspired, "round")}`,
    known?.holding && "holding course",
    figures[ship.id]?.silent && "too few to man the guns",
  ];
  return [
    ship.standing,
    unseenWords(view, ship),
    casualties && `${casualties}% casualties`,
    ...(ship.standing ? [] : whileFighting),
  ]
    .filter((condition) => typeof condition === "string" && condition !== "")
    .map(String);
}

/** @param {View} view @param {Sighting | undefined} from */
export function account(view, from) {
  const { wind_text, drift, fog } = skirmish(view);
  const where = (/** @type {{id: string, pose: Pose}} */ { id, pose }) =>
    from && id !== from.id ? `${measured(lieOf(from.pose), lieOf(pose))} of ${from.name}, ` : "";
  const lines = [
    `${capital(wind_text)}. Ships drift ${inFeet(drift)} a round.`,
    fog > 0 && `Fog: lookouts see ${inFeet(fog)}.`,
    ...allShips(view).map((ship) => {
      const state = [`heading ${pointName(ship.pose.heading)}`, ...conditions(view, ship)];
      return `${ship.name}: ${where(ship)}${state.join(", ")}.`;
    }),
    ...absentShips(view).map((mark) => `${mark.name}: ${where(mark)}${mark.note}.`),
    from && nearestLand(view, from),
  ];
  return h(
    "ul.account",
    null,
    lines.map((words) => words && h("li", null, words)),
  );
}

/** @param {View} view @param {Sighting} ship */
function nearestLand(view, ship) {
  const nearest = landNear(view, ship.pose);
  return (
    nearest && `The nearest land is about ${measured(lieOf(ship.pose), nearest)} of ${ship.name}.`
  );
}
