/** A battle, as the scenario editor needs it. */

/** @import {EditorKit} from "#types/core" */
/** @import {Build, Scenario, Ship} from "#types/wsim" */
/** @import {Rect} from "../../chart/geometry.js" */
/** @import {Hex} from "../../chart/hex/grid.js" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {Spot} from "../../editor/tools/brush.js" */
/** @import {Lookouts, Piece} from "../../editor/types.js" */
/** @import {Viewport} from "../../table/types.js" */
import { boundingBox, ORIGIN } from "../../chart/geometry.js";
import { coast } from "../../chart/hex/coast.js";
import { COMPASS, centre, grid, regionOf, SPAN } from "../../chart/hex/grid.js";
import { fogBeyond } from "../../chart/hex/marks.js";
import { form, section } from "../../editor/forms.js";
import { brushTool } from "../../editor/tools/brush.js";
import {
  coverForm,
  figuresForm,
  figuresOf,
  pickMenu,
  placedShip,
  shipPiece,
  shipTool,
} from "../../editor/tools/ships.js";
import { checkbox, numberInput } from "../../lib/controls.js";
import { cacheByIdentity } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { shipDrawing } from "../chart/hull.js";
import { amidships, hexesOf, poseOf } from "../chart/poses.js";
import { HURRICANE } from "../index.js";
import { catalogueChoices, fleetListButton } from "./fleet-list.js";

const TOOLS = {
  ship: shipTool({ spot: "bow", pick: "build" }, catalogueChoices, fleetListButton),
  paint: brushTool(
    [
      ["land", "Land"],
      ["shoals", "Shoal"],
      ["sea", "Open sea"],
    ],
    paint,
  ),
};

/** Return the tools that place ships and paint the map. */
export const tools = () => TOOLS;

const cachedCoast = cacheByIdentity((/** @type {Hex[]} */ land) =>
  cacheByIdentity((/** @type {Hex[]} */ shoals) => coast(regionOf(land), regionOf(shoals))),
);

/** Draw the land, the shoals and the grid. @param {Scenario} draft @param {Viewport} viewport */
export function drawTerrain({ land, shoals }, { visible, scale }) {
  return [cachedCoast(land)(shoals), grid(visible, scale)];
}

/** @param {Editor["draft"]} draft @param {Spot[]} hexes @param {string} terrain */
function paint(draft, hexes, terrain) {
  const stroked = new Set(hexes.map(String));
  const painted = (/** @type {"land" | "shoals"} */ kind) => [
    ...draft[kind].filter((/** @type {Hex} */ hex) => !stroked.has(String(hex))),
    ...(kind === terrain ? hexes : []),
  ];
  return { ...draft, land: painted("land"), shoals: painted("shoals") };
}

/** Return the part of the chart that holds every ship and all the terrain.
 * @param {Scenario} draft */
export function bounds({ ships, land, shoals }) {
  const hexes = [...ships.map((ship) => ship.bow), ...land, ...shoals];
  return boundingBox(hexes.length ? hexes.map(centre) : [ORIGIN], (land.length ? 2 : 6) * SPAN);
}

/** Return the wind, for the wind rose. @param {Scenario} draft */
export function weather({ wind }) {
  const text = wind.velocity ? `toward the ${COMPASS[wind.toward]}` : "calm";
  return { toward: wind.toward * 60, force: wind.velocity / HURRICANE, rain: false, text };
}

/** Return a piece for each ship, with her drawing and her forms.
 * @param {Scenario} draft @param {EditorKit} kit @returns {Piece[]} */
export function pieces(draft, kit) {
  return draft.ships.map((ship, index) => {
    const piece = shipPiece(draft, index, "on turn");
    const [pose, { toward, velocity }] = [poseOf(ship), draft.wind];
    const whole = undamaged(figuresOf(kit, ship.build), ship.anchored);
    const hull = shipDrawing(whole, piece.side, toward * 60 - pose.angle, velocity === 0);
    const drawing = placedShip(pose, pose.angle, piece.side, hull);
    const figure = { middle: amidships(pose), pivot: pose, radius: SPAN * 1.05, headings: 6 };
    return {
      ...piece,
      figure: { ...figure, spot: "bow", captioned: true, draw: () => drawing },
      form: (/** @type {Editor} */ editor) => [
        form(editor, "ship", piece.path),
        pickMenu(editor, "Build", [...piece.path, "build"], catalogueChoices(editor)),
        figuresForm(editor, [...piece.path, "build"]),
        coverForm(editor, piece.path),
      ],
    };
  });
}

/** Return as much of an undamaged ship as her drawing needs.
 * @param {Build} build @param {boolean} anchored */
function undamaged(build, anchored) {
  const batteries = { port: build, starboard: build };
  const state = { standing: "fighting", anchor: anchored && "down" };
  return /** @type {Ship} */ (
    /** @type {unknown} */ ({ build, batteries, hull: build.hull, rigging: [1], ...state })
  );
}

/** Draw fog over all that the lookouts cannot see.
 * @param {Scenario} draft @param {Lookouts} lookouts @param {Rect} visible */
export function drawFog(draft, { ships }, visible) {
  return fogBeyond(ships.flatMap(hexesOf), draft.fog, visible);
}

/** Draw the forms for the wind and the fog. @param {Editor} editor */
export function seaForms(editor) {
  return [section("Wind", form(editor, "wind", ["wind"])), section("Fog", form(editor, "fog", []))];
}

/** Draw the box that denies a side chain shot. @param {Editor} editor @param {string} side */
export function sideForms(editor, side) {
  /** @type {string[]} */
  const without = editor.draft.no_chain_shot;
  const others = without.filter((each) => each !== side);
  return checkbox({
    label: "No chain shot",
    checked: without.includes(side),
    set: (to) => editor.set(["no_chain_shot"], to ? [...others, side] : others),
  });
}

/** Draw the forms for what each ship is worth. @param {Editor} editor */
export function victoryForms(editor) {
  const { draft, kit } = editor;
  const limits = kit.forms.figures.find(({ name }) => name === "points");
  const ships = /** @type {Scenario} */ (draft).ships.map((ship, index) => {
    return { ...ship, index, build: /** @type {Build} */ (figuresOf(kit, ship.build)) };
  });
  const worth = (/** @type {typeof ships[0]} */ { name, build, index }) =>
    h(
      "label.number",
      { key: index },
      h("span", null, name),
      numberInput({
        label: `Points for ${name}`,
        value: build.points,
        min: limits?.least,
        max: limits?.most,
        set: (points) => editor.set(["ships", index, "build"], { ...build, points }),
      }),
    );
  return draft.sides.map(({ id, name }) => {
    const fleet = ships.filter(({ side }) => side === id);
    const total = fleet.reduce((sum, { build }) => sum + build.points, 0);
    return section(name, h("p.hint", null, `${total} points in all`), fleet.map(worth));
  });
}
