/** The orders panel. */

/** @import {Context} from "../../table/types.js" */
/** @import {Leg, OfferedDeed, Plan, Ship} from "../types.js" */
import { faultNote } from "../../game/forms.js";
import { button, numberInput } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, percent } from "../../lib/text.js";
import { addLegs, ending, legsOf, planOf } from "../draft.js";
import { holdingCourse, movingShip, ourShips, skirmish } from "../fleet.js";
import { deedName, harms, holdingWords } from "../wording.js";
import { goingAbout } from "./going-about.js";
import { gunsForm, openings } from "./guns.js";
import { helmButtons, lastLeg } from "./helm.js";
import { legList } from "./legs.js";
import { advisedJob, partyForm } from "./party.js";

const RARE_DEEDS = ["anchor", "strike"];

/** @param {Context} context */
export function orders(context) {
  const [ship, ours] = [movingShip(context), ourShips(context)];
  const forms = [
    ship && (advisedJob(context, ship) || moveForm(context, ship)),
    ...(ship ? holdingCourse(context) : []).map((each) => belay(context, each)),
    ...ours.map((each) => partyForm(context, each)),
  ];
  return forms.some(Boolean) && forms;
}

/** @param {Context} context @param {Ship} ship */
function moveForm(context, ship) {
  const { view } = context;
  const plan = planOf(context);
  const lie = plan && (plan.offers.in_irons ? "in irons" : `wind ${plan.offers.attitude}`);
  const firesFirst = plan && openings(plan).length > 0 && !plan.stages.some(({ tack }) => tack);
  return [
    h("h2.title", null, `${ship.name}'s move`, h("small", null, lie)),
    harms(ship).length > 0 && h("p.hint", null, capitalize(harms(ship).join(", "))),
    plan && helmButtons(context, plan),
    legList(context, plan),
    !legsOf(context).length &&
      view.turn < 3 &&
      Boolean(plan?.offers.feet) &&
      h("p.hint", null, "Drag her along a path, or tap a heading on her ring."),
    faultNote(context),
    plan && [
      lastLeg(context, plan),
      pause(context, plan),
      deeds(context, plan, false),
      firesFirst ? gunsForm(context, plan) : goingAbout(context, ship, plan),
      firesFirst ? goingAbout(context, ship, plan) : gunsForm(context, plan),
      holdCourse(context),
      h(
        "details.fold",
        { key: "rare" },
        h("summary", null, "Anchor, or strike"),
        deeds(context, plan, true),
      ),
    ],
  ];
}

/** Her captain may see how the dice fall before plotting the rest. @param {Context} context @param {Plan} plan */
function pause(context, plan) {
  const rolls = plan.stages.some(({ tack, shot, odds }) => tack || shot || odds);
  const go = () => context.actions.sealWith(ending("pause"));
  return rolls && !context.fault && button("Roll this much, then go on", go, { key: "pause" });
}

/** @param {Context} context @param {Plan} plan @param {boolean} rare */
function deeds(context, plan, rare) {
  /** @param {OfferedDeed} offered @param {Leg[]} first what brings her there */
  function offer({ deed, target, odds }, first) {
    const name = `${deedName(context.view, { deed, target })}${first.length ? ", after sailing on" : ""}`;
    const label = odds ? `${name}, ${percent(odds.chance)}` : name;
    const add = () => addLegs(context, ...first, { deed, target });
    return RARE_DEEDS.includes(deed) === rare && button(label, add, { key: name });
  }

  const { offers, later_deeds = [], rest } = plan;
  return h(
    "div.shortcuts",
    null,
    offers.deeds.map((each) => offer(each, [])),
    rest && later_deeds.map((each) => offer(each, [rest.leg])),
  );
}

/** @param {Context} context */
function holdCourse(context) {
  const hold = { ...skirmish(context.view).usual_hold, ...context.ui.own.hold };
  const field = (
    /** @type {"rounds" | "range"} */ name,
    /** @type {string} */ label,
    /** @type {number[]} */ [min, max],
  ) => {
    const set = (/** @type {number} */ to) =>
      context.actions.setOwn({ hold: { ...hold, [name]: to } });
    return h(
      "label.number",
      null,
      h("span", null, label),
      numberInput({ label, value: hold[name], min, max, set }),
    );
  };
  return h(
    "details.fold",
    { key: "hold" },
    h("summary", null, "Hold course"),
    h(
      "p.hint",
      null,
      "She sails on by herself, and stops for a loaded gun, a hazard, a shot or a shift of wind.",
    ),
    field("rounds", "Rounds at most", [1, 50]),
    field("range", "Until the range crosses, in feet", [0, 10000]),
    button("Seal, and hold course", () => context.actions.sealWith({ hold })),
  );
}

/** While another ship is being plotted. Otherwise it is in the prompt.
 * @param {Context} context @param {Ship} ship */
function belay({ actions }, ship) {
  return h(
    "p.holding",
    { key: ship.id },
    holdingWords(ship),
    button("Belay", () => actions.send({ do: "belay", ship: ship.id })),
  );
}
