/** The orders panel. */

/** @import {Hold, Leg, OfferedAction, Ship} from "#types/skirmish" */
/** @import {Context, MovePreview} from "../types.js" */
import { faultNote } from "../../game/forms.js";
import { button, fold, numberInput, settingRow } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { capitalize, percent } from "../../lib/text.js";
import { addLegs, legsOf, planOf, thenField } from "../draft.js";
import { movingShip, ourShips, shipsHoldingCourse } from "../ships.js";
import { actionName, holdingWords, worstDamage } from "../wording.js";
import { goingAboutForm } from "./going-about.js";
import { gunsForm, possibleShots } from "./guns.js";
import { helmButtons, moveEnding } from "./helm.js";
import { advisedJobForm, jobsForm } from "./jobs.js";
import { legList } from "./legs.js";

const RARE_ACTIONS = ["anchor", "strike"];
const HOLD_HINT =
  "She sails on by herself, and stops for a loaded gun, a hazard, a shot or a shift of wind.";

/** Return the orders panel: any move that we are asked for, and our parties' jobs.
 * @param {Context} context */
export function orders(context) {
  const [ship, ours] = [movingShip(context), ourShips(context)];
  const forms = [
    ship && (advisedJobForm(context, ship) || moveForm(context, ship)),
    ...(ship ? shipsHoldingCourse(context) : []).map((each) => belayLine(context, each)),
    ...ours.map((each) => jobsForm(context, each)),
  ];
  return forms.some(Boolean) && forms;
}

/** @param {Context} context @param {Ship} ship */
function moveForm(context, ship) {
  const { view } = context;
  const plan = planOf(context);
  const attitude = plan && (plan.offers.in_irons ? "in irons" : `wind ${plan.offers.attitude}`);
  const firesFirst =
    plan && possibleShots(plan).length > 0 && !plan.stages.some(({ tack }) => tack);
  return [
    h("h2.title", null, `${ship.name}'s move`, h("small", null, attitude)),
    worstDamage(ship).length > 0 && h("p.hint", null, capitalize(worstDamage(ship).join(", "))),
    plan && helmButtons(context, plan),
    legList(context, plan),
    !legsOf(context).length &&
      view.turn < 3 &&
      Boolean(plan?.offers.feet) &&
      h("p.hint", null, "Drag her along a path, or tap a heading on her ring."),
    faultNote(context),
    plan && [
      moveEnding(context, plan),
      pauseButton(context, plan),
      actionButtons(context, plan, false),
      firesFirst ? gunsForm(context, plan) : goingAboutForm(context, ship, plan),
      firesFirst ? goingAboutForm(context, ship, plan) : gunsForm(context, plan),
      holdCourseForm(context),
      fold("Anchor, or strike", actionButtons(context, plan, true), { key: "rare" }),
    ],
  ];
}

/** Return the button that rolls for the legs so far, and leaves the rest to be plotted.
 * @param {Context} context @param {MovePreview} plan */
function pauseButton(context, plan) {
  const rolls = plan.stages.some(({ tack, shot, odds }) => tack || shot || odds);
  const go = () => context.actions.sealWith(thenField("pause"));
  return rolls && !context.fault && button("Roll this much, then go on", go, { key: "pause" });
}

/** Return a button for each action on offer: the rare ones, or the others.
 * @param {Context} context @param {MovePreview} plan @param {boolean} rare */
function actionButtons(context, plan, rare) {
  /** @param {OfferedAction} offered @param {Leg[]} first the legs that come before it */
  function offer({ deed, target, odds }, first) {
    const name = `${actionName(context.view, { deed, target })}${first.length ? ", after sailing on" : ""}`;
    const label = odds ? `${name}, ${percent(odds.chance)}` : name;
    const add = () => addLegs(context, ...first, { deed, target });
    return RARE_ACTIONS.includes(deed) === rare && button(label, add, { key: name });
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
function holdCourseForm(context) {
  const hold = { ...context.view.game.usual_hold, ...context.ui.own.hold };
  /** @param {keyof Hold} name @param {string} label @param {number} min @param {number} max */
  function field(name, label, min, max) {
    const set = (/** @type {number} */ to) =>
      context.actions.setOwn({ hold: { ...hold, [name]: to } });
    return settingRow(label, undefined, numberInput({ label, value: hold[name], min, max, set }));
  }
  const body = [
    h("p.hint", null, HOLD_HINT),
    field("rounds", "Rounds at most", 1, 50),
    field("range", "Until the range crosses, in feet", 0, 10000),
    button("Seal, and hold course", () => context.actions.sealWith({ hold })),
  ];
  return fold("Hold course", body, { key: "hold" });
}

/** Return a held course with its button. The prompt has this when no other ship is moving.
 * @param {Context} context @param {Ship} ship */
function belayLine({ actions }, ship) {
  const belay = () => actions.send({ do: "belay", ship: ship.id });
  return h("p.holding", { key: ship.id }, holdingWords(ship), button("Belay", belay));
}
