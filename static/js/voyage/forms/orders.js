/** The orders panel: a form for each post that we hold aboard. */

/** @import {Context} from "../../table/types.js" */
/** @import {Ship} from "../types.js" */
import { lazyImport } from "../../game/lazy-import.js";
import { button, checkbox } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { joinWithAnd } from "../../lib/text.js";
import {
  accountOf,
  choose,
  holds,
  isAsked,
  JOBS,
  orderingShip,
  ourShips,
  setsCourse,
  takesOrders,
  voyage,
} from "../fleet.js";
import { standingOrders } from "../words.js";
import { captainForm } from "./captain.js";
import { courseForm } from "./course.js";

const storm = lazyImport(() => import("./storm.js"));

/** @param {Context} context */
export function orders(context) {
  const ship = orderingShip(context);
  if (!ship) return null;

  const { view } = context;
  const { quest } = accountOf(view, ship);
  const jobs = JOBS.filter((job) => holds(context, ship, job));
  const open = takesOrders(context, ship);
  return [
    quest && h("p.quest", null, quest.text),
    shipButtons(context, ship),
    h(
      "h2.title",
      null,
      ship.name,
      h("small", null, jobs.length < JOBS.length && joinWithAnd(jobs)),
    ),
    open && voyage(view).weather === "stormy" && storm(context)?.stormForm(context, ship),
    open && setsCourse(context, ship)
      ? courseForm(context, ship)
      : h("p.pace", null, standingOrders(ship, accountOf(view, ship))),
    open && holds(context, ship, "captain") && captainForm(context, ship),
    holds(context, ship, "lookout") && watchForm(context, ship),
  ];
}

/** @param {Context} context @param {Ship} chosen */
function shipButtons(context, chosen) {
  const ships = ourShips(context);
  const pick = (/** @type {Ship} */ ship) => {
    const label = [ship.name, isAsked(context, ship) && h("small", null, " asked")];
    return button(label, () => choose(context, ship), {
      key: ship.id,
      "aria-pressed": ship === chosen,
    });
  };
  return ships.length > 1 && h("div.shortcuts.our-ships", null, ships.map(pick));
}

/** These take effect at once, with no need to seal. @param {Context} context @param {Ship} ship */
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
