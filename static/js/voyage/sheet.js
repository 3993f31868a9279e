/** The ships' sheets, with the aim and the GM's desk. */

/** @import {Ship, SideKnowledge} from "#types/voyage" */
/** @import {Context, Job} from "./types.js" */
import { lazyImport } from "../game/lazy-import.js";
import { conditionList, sheetFrame, withSign } from "../game/ship-sheet.js";
import { checkbox, fold, numberInput, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";
import { CRAFT_OPTIONS } from "./forms/fields.js";
import { allShips, holdsJob, isGm, JOBS, knowledgeOf, ourShips, sideOf } from "./ships.js";
import { formatReckoning } from "./squares.js";
import { conditionsOf, describeCourse } from "./wording.js";

const HARMLESS = /^(at anchor|docked|beached|on the|sailing|party|half)/;

const deskModule = lazyImport(() => import("./gm/desk.js"));

/** Draw the aim, each ship's sheet and, for the GM, the desk and any open form.
 * @param {Context} context */
export function sheet(context) {
  const { view } = context;
  const { accounts } = view.game;
  const all = Object.values(accounts);
  if (!all.length)
    return h("p.briefing", null, "Spectators of a race know only the day and the weather.");

  const gm = isGm(context) ? deskModule(context) : undefined;
  return [
    gm?.openForms(context),
    view.status === "lobby" && gm?.desk(context),
    view.status !== "over" && !(context.draft && ourShips(context).length) && questLines(all),
    allShips(view).map((ship) => shipSheet(context, ship)),
    view.status !== "lobby" && gm?.desk(context),
    view.status !== "lobby" && view.turn <= 1 && h("p.briefing", null, view.scenario.briefing),
  ];
}

/** @param {SideKnowledge[]} accounts */
function questLines(accounts) {
  const texts = new Set(accounts.flatMap(({ quest }) => quest?.text ?? []));
  return [...texts].map((text) => h("p.quest", null, text));
}

/** @param {Context} context @param {Ship} ship */
function shipSheet(context, ship) {
  const { view } = context;
  const isLobby = view.status === "lobby";
  const kind = `${capitalize(ship.craft)}${ship.heavy ? ", heavily laden" : ""}`;
  const body = h(
    "div.ship-details",
    null,
    !isLobby &&
      h("p.reckoning", null, "By her reckoning ", h("b", null, formatReckoning(ship.square))),
    view.game.truth && deskModule(context)?.truePosition(context, ship),
    conditionList(conditionsOf(ship), HARMLESS),
    isGm(context) && !isLobby && h("p.hint", null, describeCourse(ship, knowledgeOf(view, ship))),
    isGm(context) && !isLobby
      ? fold("Craft and officers", fitOutForm(context, ship))
      : fitOutForm(context, ship),
  );
  return sheetFrame(view, { ...ship, side: sideOf(view, ship) }, kind, body);
}

/** @param {Context} context @param {Ship} ship @param {Job} job */
function mayFitOut(context, ship, job) {
  const { status } = context.view;
  if (ship.lost) return false;
  return isGm(context) ? status !== "over" : status === "lobby" && holdsJob(context, ship, job);
}

/** @param {Context} context @param {Ship} ship */
function fitOutForm(context, ship) {
  const fit = (/** @type {object} */ changes) =>
    context.actions.send({ do: "fit_out", ship: ship.id, ...changes });
  const officers = JOBS.map((job) => officerRow(context, ship, job, (to) => fit({ [job]: to })));
  return [
    mayFitOut(context, ship, "captain") &&
      h(
        "div.row",
        null,
        select(`${ship.name}'s craft`, ship.craft, CRAFT_OPTIONS, (craft) => fit({ craft })),
        checkbox({
          label: "Heavy cargo",
          checked: Boolean(ship.heavy),
          set: (heavy) => fit({ heavy }),
        }),
      ),
    h("dl.officers", null, officers),
  ];
}

/** @param {Context} context @param {Ship} ship @param {Job} job @param {(score: number) => void} set */
function officerRow(context, ship, job, set) {
  const seats = Object.values(context.view.seats);
  const holder = seats.find(({ posts }) => posts.includes(`${ship.id}/${job}`));
  const [value, measure] = [ship.scores[job], job === "navigator" ? "Intelligence" : "skill"];
  const score = mayFitOut(context, ship, job)
    ? numberInput({ label: `${ship.name}'s ${job}'s ${measure}`, value, set })
    : h("b", null, job === "navigator" ? value : withSign(value));
  return [
    h("dt", { key: job }, capitalize(job)),
    h("dd", { key: job }, h("bdi", null, holder?.name), h("small", null, measure), score),
  ];
}
