/** A ship's sheet, the order of play, and what is known of the wind to come. */

/** @import {Figures, Harm, Part, Ship, Sighting} from "#types/skirmish" */
/** @import {Context, View} from "./types.js" */
import { flag } from "../chart/flags.js";
import { lazyImport } from "../game/lazy-import.js";
import { audienceName, sideIndex } from "../game/seats.js";
import { conditionList, oursFirst, sheetFrame, withSign } from "../game/ship-sheet.js";
import { button, icon } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize, pluralize } from "../lib/text.js";
import { inFeet, windName } from "./compass.js";
import { ARCS, allShips, chosenShip, isSecret } from "./ships.js";
import { conditions } from "./wording.js";

const fittingOutModule = lazyImport(() => import("./forms/fitting-out.js"));

/** The conditions that are no misfortune. */
const HARMLESS = /^(guns laid|inspired|holding|coming about|at anchor|arrives)/;
/** A damage track's harms, each with its number of boxes. @type {[Harm, number][]} */
const TRACK = [
  ["hurt", 3],
  ["wounded", 1],
  ["disabled", 1],
  ["dying", 1],
  ["dead", 1],
];

/** Return the sheets' panel: both ships of a duel, or else a roster and the chosen ship.
 * @param {Context} context */
export function sheet(context) {
  const { view } = context;
  const { ships, ours, last_seen } = view.game;
  const chosen = chosenShip(context);
  const isDuel =
    allShips(view).length === 2 && Object.keys({ ...ships, ...ours, ...last_seen }).length === 2;
  const shown = isDuel ? oursFirst(context, allShips(view)) : [chosen];

  return (
    fittingOut(context)?.fittingOutForm(context) ?? [
      !isDuel && roster(context, chosen),
      shown.map((ship) => ship && shipSheet(context, ship)),
      escapeAim(view),
      windToCome(context),
    ]
  );
}

/** Return the module for fitting out, which is fetched only in the lobby.
 * @param {Context} context */
function fittingOut(context) {
  return context.view.game.yard && fittingOutModule(context);
}

/** Return a button for each ship, in the order of play.
 * @param {Context} context @param {Sighting | undefined} chosen */
function roster({ view, actions }, chosen) {
  const { ships, ours, last_seen, order, acting } = view.game;
  const buttons = [...new Set([...order, ...Object.keys({ ...ships, ...ours })])].map((id) => {
    const ship = ships[id] ?? ours[id];
    const { name, side } = ship ?? last_seen[id];
    const label = h(
      "span",
      null,
      flag(sideIndex(view, side)),
      name,
      !ship && h("small", null, "unseen"),
      id === acting && [icon("hourglass"), h("span.sr-only", null, "to move")],
    );
    return button(label, () => actions.setUi({ chosen: id }), {
      key: id,
      disabled: !ship,
      "aria-pressed": id === chosen?.id,
      class: { yielded: ship?.standing },
    });
  });
  return h("div.roster", { role: "group", "aria-label": "The order of play" }, buttons);
}

/** @param {Context} context @param {Sighting} ship */
function shipSheet(context, ship) {
  const { view } = context;
  const [ours, figures] = [view.game.ours[ship.id], view.game.figures[ship.id]];
  const known = !isSecret(view, ship.id) && ours;
  const build = `${ship.length} by ${ship.beam} ft${ship.oared ? " · oared" : ""}`;
  const crew = known && ` · ${figures.crew} crew · commander ${withSign(known.design.commander)}`;
  return sheetFrame(
    view,
    ship,
    [build, crew],
    h(
      "div.harm",
      null,
      h("span"),
      TRACK.map(([harm]) => h("small", { "aria-hidden": true }, harm)),
      damageTrack(ship, "hull"),
      damageTrack(ship, "rigging"),
    ),
    known && [statistics(known, figures), batteries(known, figures)],
    known && figures.warning && h("p.warning", null, figures.warning),
    ours && !known && h("p.hint", null, "Fitted out in secret. Her figures show when play begins."),
    conditionList(conditions(view, ship), HARMLESS),
    ours && fittingOut(context)?.fitOutButton(context, ours),
  );
}

/** @param {Sighting} ship @param {Part} part */
function damageTrack(ship, part) {
  const cells = TRACK.map(([harm, count]) => {
    const lost = ship.damage[part].filter((each) => each === harm).length;
    const boxes = Array.from({ length: count }, (_, index) =>
      h("i", { class: { lost: index < lost } }),
    );
    const props = { role: "img", "aria-label": `${part} ${harm}: ${lost} of ${count}` };
    return h("span.boxes", props, h("span.section", null, boxes));
  });
  return [h("b", null, capitalize(part)), cells];
}

/** @param {Ship} ship @param {Figures} figures */
function statistics({ design }, { maneuverability, toughness, defense, will }) {
  const all = {
    Speed: design.speed,
    Maneuverability: maneuverability,
    Toughness: toughness,
    Defense: defense,
    Will: withSign(will),
  };
  const cells = Object.entries(all).map(([name, value]) =>
    h("li", null, h("b", null, value), name),
  );
  return h("ul.statistics", null, cells);
}

/** @param {Ship} ship @param {Figures} figures */
function batteries(ship, figures) {
  const rows = ARCS.map(([arc]) => {
    const [battery, rounds] = [figures.batteries[arc], ship.reloading?.[arc]];
    if (!battery) return null;

    const mounted = ship.design[`${arc}_guns`];
    const count = battery.guns < mounted ? `${battery.guns} of ${mounted}` : mounted;
    const load = rounds ? `loads in ${pluralize(rounds, "round")}` : h("b", null, "loaded");
    const guns = [`${count} × ${battery.kind}`, battery.guns > 0 && h("span.load", null, load)];
    return [h("dt", { key: arc }, capitalize(arc)), h("dd", { key: arc }, guns)];
  });
  return h("dl.batteries", null, rows);
}

/** @param {View} view */
function escapeAim(view) {
  const { escaping, options } = view.game;
  const range = `${inFeet(options.escape_range)} from every enemy`;
  if (!escaping) return null;
  return h("p.hint", null, `The aim of ${audienceName(view, escaping)} is to get ${range}.`);
}

/** Return the changes of wind that we know of, with the GM's button to queue one.
 * @param {Context} context */
function windToCome({ view, you, actions }) {
  const { coming, forecasts, turn } = view.game;
  const lines = [
    ...Object.entries(coming)
      .slice(0, 4)
      .map(([round, wind]) => `Round ${round}: ${windName(wind)}.`),
    ...Object.keys(forecasts)
      .filter((side) => forecasts[side].round >= turn)
      .map((side) => `${audienceName(view, side)} foresees ${forecastWords(view, side)}.`),
  ];
  const mayQueue = you.audience === "gm" && view.status !== "over";
  if (!lines.length && !mayQueue) return null;

  const queue = () => actions.overrule("wind_change", "");
  return h(
    "section.to-come",
    { "aria-label": "The wind to come" },
    h("h3", null, icon("lock"), "The wind to come"),
    lines.map((words) => h("p", null, words)),
    mayQueue && h("div.shortcuts", null, button("Queue a change", queue)),
  );
}

/** @param {View} view @param {string} side */
function forecastWords(view, side) {
  const { round, wind } = view.game.forecasts[side];
  return wind ? `${windName(wind)} in round ${round}` : `no change up to round ${round}`;
}
