/** The orders panel: a form for each post that we hold aboard. */

/** @import {Ship} from "#types/voyage" */
/** @import {Context} from "../types.js" */
import { lazyImport } from "../../game/lazy-import.js";
import { button, checkbox } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";
import {
  chooseShip,
  holdsJob,
  isAsked,
  JOBS,
  knowledgeOf,
  orderingShip,
  ourShips,
  setsCourse,
  takesOrders,
} from "../ships.js";
import { describeCourse } from "../wording.js";
import { captainForm } from "./captain.js";
import { courseForm } from "./helm.js";

const storm = lazyImport(() => import("./storm.js"));

/** Draw the orders panel for the chosen ship. @param {Context} context */
export function orders(context) {
  const ship = orderingShip(context);
  if (!ship) return null;

  const { view } = context;
  const { quest } = knowledgeOf(view, ship);
  const jobs = JOBS.filter((job) => holdsJob(context, ship, job));
  const ourPosts = jobs.length < JOBS.length && joinWithAnd(jobs);
  const open = takesOrders(context, ship);
  return [
    quest && h("p.quest", null, quest.text),
    shipButtons(context, ship),
    h("h2.title", null, ship.name, h("small", null, ourPosts)),
    open && view.game.weather === "stormy" && storm(context)?.stormForm(context, ship),
    open && setsCourse(context, ship)
      ? courseForm(context, ship)
      : h("p.pace", null, describeCourse(ship, knowledgeOf(view, ship))),
    open && holdsJob(context, ship, "captain") && captainForm(context, ship),
    holdsJob(context, ship, "lookout") && watchForm(context, ship),
  ];
}

/** @param {Context} context @param {Ship} chosen */
function shipButtons(context, chosen) {
  const ships = ourShips(context);
  const pick = (/** @type {Ship} */ ship) => {
    const label = [ship.name, isAsked(context, ship) && h("small", null, " asked")];
    const props = { key: ship.id, "aria-pressed": ship === chosen };
    return button(label, () => chooseShip(context, ship), props);
  };
  return ships.length > 1 && h("div.shortcuts.our-ships", null, ships.map(pick));
}

/** Draw the lookout's choices. They take effect at once, with no need to seal.
 * @param {Context} context @param {Ship} ship */
function watchForm({ actions }, { id, aloft, lights = false }) {
  const watch = (/** @type {object} */ changes) =>
    actions.send({ do: "set_watch", ship: id, ...changes });
  return h(
    "div.watch",
    null,
    checkbox({ label: "Lookout aloft", checked: aloft, set: (to) => watch({ aloft: to }) }),
    checkbox({ label: "Show lights", checked: lights, set: (to) => watch({ lights: to }) }),
  );
}
