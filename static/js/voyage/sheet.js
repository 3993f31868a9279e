/** The ships' papers and the aim. */

/** @import {Context} from "../table/types.js" */
/** @import {Account, Job, Ship} from "./types.js" */
import { lazyImport } from "../game/lazy-import.js";
import { conditionList, sheetFrame, withSign } from "../game/ship-sheet.js";
import { checkbox, numberInput, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";
import {
  accountOf,
  allShips,
  CRAFTS,
  holds,
  isGm,
  JOBS,
  ourShips,
  sideOf,
  voyage,
} from "./fleet.js";
import { reckoned } from "./squares.js";
import { conditions, standingOrders } from "./words.js";

const HARMLESS = /^(at anchor|docked|beached|on the|sailing|party|half)/;

const desk = lazyImport(() => import("./gm/desk.js"));

/** @param {Context} context */
export function sheet(context) {
  const { view } = context;
  const { accounts } = voyage(view);
  const all = Object.values(accounts);
  if (!all.length)
    return h("p.briefing", null, "Spectators of a race know only the day and the weather.");

  const gm = isGm(context) ? desk(context) : undefined;
  return [
    gm?.editor(context),
    view.status === "lobby" && gm?.desk(context),
    view.status !== "over" && !(context.draft && ourShips(context).length) && quests(all),
    allShips(view).map((ship) => papers(context, ship)),
    view.status !== "lobby" && gm?.desk(context),
    view.status !== "lobby" && view.turn <= 1 && h("p.briefing", null, view.scenario.briefing),
  ];
}

/** @param {Account[]} accounts */
function quests(accounts) {
  const texts = new Set(accounts.flatMap(({ quest }) => quest?.text ?? []));
  return [...texts].map((text) => h("p.quest", null, text));
}

/** @param {Context} context @param {Ship} ship */
function papers(context, ship) {
  const { view } = context;
  const fitting = view.status === "lobby";
  const kind = `${capitalize(ship.craft)}${ship.heavy ? ", heavily laden" : ""}`;
  const body = h(
    "div.papers-of",
    null,
    !fitting && h("p.reckoning", null, "By her reckoning ", h("b", null, reckoned(ship.square))),
    voyage(view).truth && desk(context)?.truePlace(context, ship),
    conditionList(conditions(ship), HARMLESS),
    isGm(context) && !fitting && h("p.hint", null, standingOrders(ship, accountOf(view, ship))),
    isGm(context) && !fitting
      ? h("details.fold", null, h("summary", null, "Craft and officers"), fittings(context, ship))
      : fittings(context, ship),
  );
  return sheetFrame(view, { ...ship, side: sideOf(view, ship) }, kind, body);
}

/** @param {Context} context @param {Ship} ship @param {Job} job */
function mayFit(context, ship, job) {
  const { status } = context.view;
  return (
    !ship.lost &&
    (isGm(context) ? status !== "over" : status === "lobby" && holds(context, ship, job))
  );
}

/** @param {Context} context @param {Ship} ship */
function fittings(context, ship) {
  const fit = (/** @type {object} */ changes) =>
    context.actions.send({ do: "fit_out", ship: ship.id, ...changes });
  return [
    mayFit(context, ship, "captain") &&
      h(
        "div.row",
        null,
        select(`${ship.name}'s craft`, ship.craft, CRAFTS, (craft) => fit({ craft })),
        checkbox({
          label: "Heavy cargo",
          checked: Boolean(ship.heavy),
          set: (heavy) => fit({ heavy }),
        }),
      ),
    h(
      "dl.officers",
      null,
      JOBS.map((job) => officer(context, ship, job, (score) => fit({ [job]: score }))),
    ),
  ];
}

/** @param {Context} context @param {Ship} ship @param {Job} job @param {(score: number) => void} set */
function officer(context, ship, job, set) {
  const seats = Object.values(context.view.seats);
  const holder = seats.find(({ posts }) => posts.includes(`${ship.id}/${job}`));
  const [value, measure] = [ship.scores[job], job === "navigator" ? "Intelligence" : "skill"];
  const score = mayFit(context, ship, job)
    ? numberInput({ label: `${ship.name}'s ${job}'s ${measure}`, value, set })
    : h("b", null, job === "navigator" ? value : withSign(value));
  return [
    h("dt", { key: job }, capitalize(job)),
    h("dd", { key: job }, h("bdi", null, holder?.name), h("small", null, measure), score),
  ];
}
