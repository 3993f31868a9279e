/** The order of play, and a ship's sheet with her damage on a drawing of her. */

/** @import {Context, View} from "../table/types.js" */
/** @import {Muster, Shown, Sighting} from "./types.js" */
import { flag, sideClass } from "../chart/flags.js";
import { sinceFreshStart } from "../game/log.js";
import { sideIndex } from "../game/seats.js";
import { conditionList, oursFirst, sheetFrame } from "../game/ship-sheet.js";
import { button, icon } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { capitalize } from "../lib/text.js";
import { areasDrawing } from "./areas.js";
import { unseenWords } from "./chart/marks.js";
import { allShips, chosenShip, fight, isAfloat, isSinking, silencedMounts } from "./fleet.js";
import { armament } from "./wording.js";

const AREAS = ["bridge", "bow", "aft", "port", "starboard", "bilge", "mast", "rudder"];
const MOUNTS = ["bow", "port", "starboard"];
/** How much of an area is tinted for damage whose share of its health is a secret. */
const SOME_HARM = 0.3;

/** @param {Context} context */
export function sheet(context) {
  const { view } = context;
  const { ships, sheets, captains, order, muster } = fight(view);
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

/** Those that we may know of. @param {View} view @param {Muster} muster */
function sealedFleets(view, { brought, stock }) {
  if (view.status === "lobby") {
    return h("p.hint", null, "Each captain chooses ships in secret, once the game has started.");
  }
  return Object.entries(brought).map(([post, picks]) => {
    const { name, side } = fight(view).captains[post];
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
        particulars(specification(design)),
      ]),
    );
  });
}

/** @param {import("./my-ships.js").Design} design @returns {string[][]} */
function specification({ armor, weapons }) {
  const layers = (/** @type {Record<string, number>} */ area) =>
    Object.entries(area)
      .map(([material, count]) => `${count} ${material}`)
      .join(", ");
  return [
    ...MOUNTS.map((mount) => [`${capitalize(mount)} guns`, mounted(weapons, mount)]),
    ...Object.entries(armor ?? {}).map(([area, each]) => [
      `${capitalize(area)} armor`,
      layers(each),
    ]),
  ];
}

/** A row with no words is left out. @param {string[][]} rows */
function particulars(rows) {
  return h(
    "dl.armament",
    null,
    rows.map(
      ([name, words]) => words && [h("dt", { key: name }, name), h("dd", { key: name }, words)],
    ),
  );
}

/** @param {Context} context @param {string} post @param {Sighting | undefined} chosen */
function fleetRow({ view, actions }, post, chosen) {
  const { captains, ships, sheets, awaited, scores } = fight(view);
  const { name, side } = captains[post];
  const fleet = Object.values({ ...sheets, ...ships }).filter((ship) => ship.post === post);
  const holder = Object.values(view.seats).find(({ posts }) => posts.includes(post));
  const score = post === side && scores[side];
  const choose = (/** @type {Sighting} */ ship) =>
    button(
      isSinking(view, ship) ? `${ship.name}, sinking` : ship.name,
      () => actions.setUi({ chosen: ship.id }),
      {
        key: ship.id,
        "aria-pressed": ship.id === chosen?.id,
        class: { yielded: !isAfloat(view, ship) },
      },
    );
  return h(
    "li",
    { key: post },
    h(
      "b",
      null,
      flag(sideIndex(view, side)),
      name,
      holder && h("small", null, holder.name),
      awaited.includes(post) && [icon("hourglass"), h("span.unseen", null, "awaited")],
    ),
    h("div.roster", null, fleet.map(choose)),
    score && h("small", null, `${score.tons} tons sunk, ${score.damage} damage`),
  );
}

/** @param {Context} context @param {Sighting} ship */
function shipSheet(context, ship) {
  const { view } = context;
  const { sheets, classes, options } = fight(view);
  const known = sheets[ship.id];
  const rounds = Object.entries(known?.magazine ?? {}).map(([ammo, count]) => `${count} ${ammo}`);
  const rows = [
    ...MOUNTS.map((mount) => [
      capitalize(mount),
      mounted(known?.design.weapons ?? ship.shown ?? [], mount),
    ]),
    ["Magazine", known && (options.unlimited_ammunition ? "unlimited" : rounds.join(", "))],
  ];
  return sheetFrame(
    view,
    ship,
    `${ship.tons}-ton ${classes[ship.id]} · ${known ? "health left" : "damage taken"}`,
    areasDrawing(Object.fromEntries(AREAS.map((area) => [area, cell(context, ship, area)]))),
    particulars(rows),
    !known &&
      h(
        "p.hint",
        null,
        "Her armor, her magazine and any weapons that she has not fired are secret.",
      ),
    conditionList(conditions(view, ship)),
  );
}

/** @param {Context} context @param {Sighting} ship @param {string} area */
function cell({ view, log }, ship, area) {
  const { health, sheets } = fight(view);
  const [whole, taken] = [health[ship.id]?.[area], ship.taken?.[area] ?? 0];
  const shots = sinceFreshStart(log).filter(
    ({ target, turn }) => target === ship.id && turn === view.turn,
  );
  const weapons = sheets[ship.id]?.design.weapons ?? ship.shown ?? [];
  return {
    text: whole ? String(whole - taken) : taken ? `−${taken}` : "",
    note: whole && taken ? `of ${whole}` : undefined,
    harm: whole ? taken / whole : Math.sign(taken) * SOME_HARM,
    destroyed: ship.destroyed?.includes(area),
    hit: shots.some(({ wounds }) => wounds.some((/** @type {any} */ wound) => wound.area === area)),
    guns: silencedMounts(view, ship).includes(area)
      ? 0
      : weapons.filter(({ mount }) => mount === area).length,
  };
}

/** @param {Shown[]} weapons @param {string} mount */
function mounted(weapons, mount) {
  return armament(weapons.filter((weapon) => weapon.mount === mount));
}

/** What is out of the ordinary about her. @param {View} view @param {Sighting} ship */
export function conditions(view, ship) {
  if (!isAfloat(view, ship)) return ["sunk"];
  const silenced = silencedMounts(view, ship).map((mount) => `${mount} cannot fire`);
  const arrives = fight(view).sheets[ship.id]?.arrives;
  const lost = ["mast", "rudder"]
    .filter((area) => ship.destroyed?.includes(area))
    .map((area) => `no ${area}`);
  return [
    isSinking(view, ship) ? "sinks as the round ends" : "",
    unseenWords(view, ship),
    arrives ? `arrives in round ${arrives}` : "",
    ...lost,
    ...silenced,
  ].filter(Boolean);
}
