/** The ships' papers, the aim, and the chart in words. */

/** @import {Context} from "../table/types.js" */
/** @import {Account, Job, Ship} from "./types.js" */
import { flag, sideClass } from "../chart/flags.js";
import { checkbox, iconButton, numberInput, select } from "../controls.js";
import { h } from "../dom.js";
import { sideIndex } from "../table/people.js";
import { capital } from "../words.js";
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
import { named, signed } from "./forms/fields.js";
import { desk, truePlace } from "./gm/desk.js";
import { reckoned } from "./squares.js";
import { conditions, landInSight, standingOrders, whereFrom } from "./words.js";

/** @param {Context} context */
export function sheet(context) {
  const { view } = context;
  const { accounts } = voyage(view);
  const all = Object.values(accounts);
  if (!all.length)
    return h("p.briefing", null, "Spectators of a race know only the day and the weather.");

  return [
    isGm(context) && view.status === "lobby" && desk(context),
    view.status !== "over" && !(context.draft && ourShips(context).length) && quests(all),
    allShips(view).map((ship) => papers(context, ship)),
    isGm(context) && view.status !== "lobby" && desk(context),
    view.status !== "lobby" && view.turn <= 1 && h("p.briefing", null, view.scenario.briefing),
    view.status !== "lobby" &&
      h("details.fold", null, h("summary", null, "The chart in words"), inWords(context)),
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
  const side = sideIndex(view, sideOf(view, ship));
  const fitting = view.status === "lobby";
  const kind = `${capital(ship.craft)}${ship.heavy ? ", heavily laden" : ""}`;
  return h(
    "article.papers-of",
    { key: ship.id, class: sideClass(side), "aria-label": ship.name },
    h("header", null, h("h2", null, flag(side), ship.name), h("p", null, kind)),
    !fitting && h("p.reckoning", null, "By her reckoning ", h("b", null, reckoned(ship.square))),
    truePlace(context, ship),
    h(
      "ul.conditions",
      null,
      conditions(ship).map((each) => h("li", null, each)),
    ),
    isGm(context) && !fitting && h("p.hint", null, standingOrders(ship, accountOf(view, ship))),
    isGm(context) && !fitting
      ? h("details.fold", null, h("summary", null, "Craft and officers"), fittings(context, ship))
      : fittings(context, ship),
  );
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
    context.act.send({ do: "fit_out", ship: ship.id, ...changes });
  return [
    mayFit(context, ship, "captain") &&
      h(
        "div.row",
        null,
        select(`${ship.name}'s craft`, ship.craft, named(CRAFTS), (craft) => fit({ craft })),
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
    : h("b", null, job === "navigator" ? value : signed(value));
  return h(
    "div",
    { key: job },
    h("dt", null, capital(job)),
    h("dd", null, h("bdi", null, holder?.name), h("small", null, measure), score),
  );
}

/** @param {Context} context */
function inWords(context) {
  const { accounts, jottings } = voyage(context.view);
  return h(
    "div.account",
    null,
    Object.values(accounts).map(accountInWords),
    Object.keys(jottings).map((owner) => jottingList(context, owner)),
  );
}

/** @param {Account} account */
function accountInWords({ ships, places, sails }) {
  const afloat = Object.values(ships).filter(({ lost }) => !lost);
  const [{ square: here, name }] = [...afloat, ...Object.values(ships)];
  return [
    afloat.map((ship) =>
      h("p", null, `${ship.name} is at ${reckoned(ship.square)}. ${landInSight(ship)}`),
    ),
    Object.values(places).map((place) =>
      h(
        "p",
        null,
        `${place.name || `A ${place.kind}`}: ${whereFrom(here, place.square)}, from ${name}.`,
      ),
    ),
    Object.values(sails).map((sail) => {
      const when = sail.seen_by.length ? "in sight" : `last seen on day ${sail.day}`;
      return h(
        "p",
        null,
        `${sail.name ?? `A ${sail.craft}`}, ${when}: ${whereFrom(here, sail.square)}.`,
      );
    }),
  ];
}

/** @param {Context} context @param {string} owner */
function jottingList(context, owner) {
  const { view, you, ui, act } = context;
  const writes = !ui.lookingThrough && (isGm(context) || you.side === owner);
  const side = owner === you.audience ? undefined : owner;
  return Object.entries(voyage(view).jottings[owner]).map(
    ([number, { points, text = "A line" }]) => {
      const [x, y] = points[0].map(Math.round);
      const where = voyage(view).truth ? `${x},${y}` : reckoned([x, y]);
      const rubOut = () => act.send({ do: "rub_out", jotting: Number(number), side });
      return h(
        "p.row",
        { key: `${owner} ${number}` },
        h("span", null, `${where}: `, h("bdi", null, text)),
        writes && iconButton("x", `Rub out “${text}”`, rubOut),
      );
    },
  );
}
