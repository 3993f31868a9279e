/** Draws the order of play, and a ship's sheet with her damage on a diagram of her. */

/** @import {Area, Design, FleetChoices, ShownWeapon, Sighting} from "#types/scalawag" */
/** @import {Context, View} from "./types.js" */
import { flag, sideClass } from "../chart/flags.js";
import { sideIndex } from "../game/seats.js";
import { conditionList, oursFirst, sheetFrame } from "../game/ship-sheet.js";
import { button, icon } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";
import { areaDiagram } from "./area-diagram.js";
import { allShips, chosenShip, isAfloat, isSinking, silencedMounts, thisRound } from "./ships.js";
import { conditions, describeCounts, describeWeapons } from "./wording.js";

/** @type {Area[]} */
const AREAS = ["bridge", "bow", "aft", "port", "starboard", "bilge", "mast", "rudder"];
const MOUNTS = ["bow", "port", "starboard"];
/** How much of an area is tinted for damage whose share of its health is a secret. */
const UNKNOWN_HARM = 0.3;
const SECRET_NOTE = "Her armor, her magazine and any weapons that she has not fired are secret.";

/** Draw the chosen ship's sheet, or both sheets in a duel, and the order of play.
 * @param {Context} context */
export function sheet(context) {
  const { view } = context;
  const { ships, sheets, captains, order, muster } = view.game;
  const chosen = chosenShip(context);
  const isDuel = Object.keys({ ...ships, ...sheets }).length === 2 && allShips(view).length === 2;
  const shown = isDuel ? oursFirst(context, allShips(view)) : [chosen];
  const posts = muster ? [] : [...new Set([...order, ...Object.keys(captains)])];

  return [
    shown.map((ship) => ship && shipSheet(context, ship)),
    posts.length > 0 &&
      h(
        "ol.order",
        { "aria-label": "The order of play" },
        posts.map((post) => fleetRow(context, post, chosen)),
      ),
    muster && sealedFleets(view, muster),
  ];
}

/** Draw the fleets that have been sealed, as far as we may know of them.
 * @param {View} view @param {FleetChoices} muster */
function sealedFleets(view, { brought, stock }) {
  if (view.status === "lobby") {
    return h("p.hint", null, "Each captain chooses ships in secret, once the game has started.");
  }
  return Object.entries(brought).map(([post, picks]) => {
    const { name, side } = view.game.captains[post];
    const designs = picks.map((pick) => (typeof pick === "string" ? stock[pick].design : pick));
    return h(
      "article.ship-sheet",
      { key: post, class: sideClass(sideIndex(view, side)), "aria-label": `The fleet of ${name}` },
      designs.map((design) => [
        h(
          "header",
          null,
          h("h2", null, flag(sideIndex(view, side)), design.name),
          h("p", null, `${design.tons} tons · sealed by ${name}`),
        ),
        detailList(designRows(design)),
      ]),
    );
  });
}

/** Return a title and its words for each of a design's mounts and armored areas.
 * @param {Design} design */
function designRows({ armor, weapons }) {
  return [
    ...MOUNTS.map((mount) => [`${capitalize(mount)} guns`, describeMount(weapons, mount)]),
    ...Object.entries(armor ?? {}).map(([area, layers]) => [
      `${capitalize(area)} armor`,
      describeCounts(Object.entries(layers)),
    ]),
  ];
}

/** Draw titles with their words. A row with no words is left out. @param {string[][]} rows */
function detailList(rows) {
  return h(
    "dl.armament",
    null,
    rows.map(
      ([name, words]) => words && [h("dt", { key: name }, name), h("dd", { key: name }, words)],
    ),
  );
}

/** Draw a captain's row in the order of play, with a button for each ship.
 * @param {Context} context @param {string} post @param {Sighting | undefined} chosen */
function fleetRow({ view, actions }, post, chosen) {
  const { captains, ships, sheets, awaited, scores } = view.game;
  const { name, side } = captains[post];
  const fleet = Object.values({ ...sheets, ...ships }).filter((ship) => ship.post === post);
  const holder = Object.values(view.seats).find(({ posts }) => posts.includes(post));
  const score = post === side && scores[side];
  const choose = (/** @type {Sighting} */ ship) => {
    const { id } = ship;
    const label = isSinking(view, ship) ? `${ship.name}, sinking` : ship.name;
    const props = { "aria-pressed": id === chosen?.id, class: { yielded: !isAfloat(view, ship) } };
    return button(label, () => actions.setUi({ chosen: id }), { key: id, ...props });
  };
  return h(
    "li",
    { key: post },
    h(
      "b",
      null,
      flag(sideIndex(view, side)),
      name,
      holder && h("small", null, holder.name),
      awaited.includes(post) && [icon("hourglass"), h("span.sr-only", null, "awaited")],
    ),
    h("div.roster", null, fleet.map(choose)),
    score && h("small", null, `${score.tons} tons sunk, ${score.damage} damage`),
  );
}

/** @param {Context} context @param {Sighting} ship */
function shipSheet(context, ship) {
  const { view } = context;
  const { sheets, classes, options } = view.game;
  const known = sheets[ship.id];
  const weapons = known?.design.weapons ?? ship.shown ?? [];
  const rounds = describeCounts(Object.entries(known?.magazine ?? {}));
  const rows = [
    ...MOUNTS.map((mount) => [capitalize(mount), describeMount(weapons, mount)]),
    ["Magazine", known && (options.unlimited_ammunition ? "unlimited" : rounds)],
  ];
  return sheetFrame(
    view,
    ship,
    `${ship.tons}-ton ${classes[ship.id]} · ${known ? "health left" : "damage taken"}`,
    areaDiagram(Object.fromEntries(AREAS.map((area) => [area, areaCell(context, ship, area)]))),
    detailList(rows),
    !known && h("p.hint", null, SECRET_NOTE),
    conditionList(conditions(view, ship)),
  );
}

/** Return what the diagram shows in one area: health left if it is known, or else damage.
 * @param {Context} context @param {Sighting} ship @param {Area} area */
function areaCell(context, ship, area) {
  const { view } = context;
  const { health, sheets } = view.game;
  const [whole, taken] = [health[ship.id]?.[area], ship.taken?.[area] ?? 0];
  const shots = thisRound(context, "fired").filter(({ target }) => target === ship.id);
  const weapons = sheets[ship.id]?.design.weapons ?? ship.shown ?? [];
  return {
    text: whole ? String(whole - taken) : taken ? `−${taken}` : "",
    note: whole && taken ? `of ${whole}` : undefined,
    harm: whole ? taken / whole : Math.sign(taken) * UNKNOWN_HARM,
    destroyed: ship.destroyed?.includes(area),
    hit: shots.some(({ wounds }) => wounds.some((wound) => wound.area === area)),
    guns: silencedMounts(view, ship).includes(area)
      ? 0
      : weapons.filter(({ mount }) => mount === area).length,
  };
}

/** @param {ShownWeapon[]} weapons @param {string} mount */
function describeMount(weapons, mount) {
  return describeWeapons(weapons.filter((weapon) => weapon.mount === mount));
}
