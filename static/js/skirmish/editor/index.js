/** A skirmish, as the scenario editor needs it. */

/** @import {EditorKit} from "#types/core" */
/** @import {Rect} from "../../chart/geometry.js" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {Lookouts, Path, Piece} from "../../editor/types.js" */
/** @import {Scenario} from "../../scenarios/my-scenarios.js" */
import { boundingBox, ORIGIN } from "../../chart/geometry.js";
import { fogOver } from "../../chart/sea.js";
import {
  fold,
  form,
  formForValues,
  removableEntry,
  section,
  timetable,
  tip,
} from "../../editor/forms.js";
import { freeId } from "../../editor/names.js";
import { getAtPath, setAtPath } from "../../editor/paths.js";
import {
  coverForm,
  figuresForm,
  figuresOf,
  pickMenu,
  placedShip,
  shipPiece,
  shipTool,
  stockChoices,
} from "../../editor/tools/ships.js";
import { button } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { shipDrawing } from "../chart/hull.js";
import { coasts } from "../chart/shore.js";
import { angleOf, downwind, FOOT, HEADINGS, pointOf, windName } from "../compass.js";
import { FORCES } from "../index.js";
import { outlinePieces, outlineTool } from "./outlines.js";

const UNHARMED = { hull: [], rigging: [] };

const TOOLS = {
  ship: shipTool({ spot: "place", pick: "design" }, stockChoices),
  coast: outlineTool("coasts", { label: "Coast", iconName: "pencil" }),
  rock: outlineTool("rocks", { label: "Rock", iconName: "triangle-alert" }),
};

export const tools = () => TOOLS;

/** @param {Scenario} draft */
export function drawTerrain({ shore }) {
  return coasts(shore);
}

/** @param {Scenario} draft */
export function bounds({ ships, shore }) {
  const corners = [...shore.coasts, ...shore.rocks].flat();
  const places = [...ships.map((/** @type {any} */ ship) => ship.place), ...corners];
  return boundingBox(places.length ? places.map(pointOf) : [ORIGIN], 220 * FOOT);
}

/** @param {Scenario} draft */
export function weather({ wind }) {
  const force = FORCES[wind.strength];
  return { toward: downwind(wind), force, rain: false, text: windName(wind) };
}

/** A side that is gone cannot escape. @param {Scenario} draft */
export function normalize(draft) {
  const escaping = draft.sides.find(({ id }) => id === draft.escaping)?.id ?? null;
  return { ...draft, escaping };
}

/** @param {Scenario} draft @param {EditorKit} kit @returns {Piece[]} */
export function pieces(draft, kit) {
  const ships = draft.ships.map((/** @type {any} */ ship, /** @type {number} */ index) => {
    const piece = shipPiece(draft, index, "in round");
    const [middle, angle] = [pointOf(ship.place), angleOf(ship.heading)];
    const seen = { ...figuresOf(kit, ship.design), anchored: ship.anchored, damage: UNHARMED };
    const hull = shipDrawing(seen, piece.side, angle, draft.wind);
    const drawing = placedShip(middle, angle, piece.side, hull);
    const figure = { middle, radius: seen.length * FOOT * 0.62, headings: HEADINGS };
    return {
      ...piece,
      figure: { ...figure, spot: "place", captioned: true, draw: () => drawing },
      form: (/** @type {Editor} */ editor) => shipForm(editor, piece.path),
    };
  });
  return [...ships, ...outlinePieces(draft)];
}

/** @param {Editor} editor @param {Path} path */
function shipForm(editor, path) {
  return [
    form(editor, "ship", path),
    pickMenu(editor, "Design", [...path, "design"], stockChoices(editor)),
    figuresForm(editor, [...path, "design"]),
    fold("Her party", party(editor, [...path, "party"])),
    coverForm(editor, path),
  ];
}

/** Besides her captain. A new ship has the usual one. @param {Editor} editor @param {Path} path */
function party(editor, path) {
  /** @type {{id: string, name: string, skills: object}[]} */
  const members = getAtPath(editor.draft, path) ?? editor.kit.blank.ships[0].party;
  const set = (/** @type {Path} */ part, /** @type {unknown} */ to) =>
    editor.set(path, setAtPath(members, part, to));
  const taken = members.map(({ id }) => id);
  const hand = { id: freeId("hand", taken), name: "Hand", skills: {} };
  return [
    members.map((member, index) =>
      removableEntry(
        [
          formForValues(editor, "member", member, (field, to) => set([index, field], to)),
          formForValues(editor, "skills", member.skills, (job, to) =>
            set([index, "skills", job], to),
          ),
        ],
        member.name,
        () => set([index], undefined),
      ),
    ),
    button("Add a hand", () => set([members.length], hand)),
  ];
}

/** @param {Scenario} draft @param {Lookouts} lookouts @param {Rect} visible @param {EditorKit} kit */
export function drawFog(draft, { ships }, visible, kit) {
  const clear = ships.map((ship) => {
    const { x, y } = pointOf(ship.place);
    const r = (draft.fog + figuresOf(kit, ship.design).length / 2) * FOOT;
    return `M${x} ${y - r}a${r} ${r} 0 1 1 -0.01 0Z`;
  });
  return fogOver(clear.join(""), visible);
}

/** Return the form for what a change of wind leaves to the dice. It starts open if there is any.
 * @param {Editor} editor @param {Path} change */
function alternatives(editor, change) {
  const path = [...change, "or_one_of"];
  return h(
    "details.fold",
    { open: Boolean(getAtPath(editor.draft, path)) },
    h("summary", null, "Leave it to the dice"),
    h(
      "div.part",
      null,
      tip("Each table draws its own round, direction and strength, from those above and these."),
      form(editor, "alternatives", path),
    ),
  );
}

/** @param {Editor} editor */
export function seaForms(editor) {
  const inputs = (/** @type {Path} */ path) => form(editor, "wind", path);
  const change = {
    what: "change of wind",
    first: editor.draft.wind,
    inputs: (/** @type {Path} */ path) => [inputs(path), alternatives(editor, path)],
  };
  return [
    section("Wind", inputs(["wind"])),
    section("Changes of wind", timetable(editor, "wind_changes", change)),
    section("Fog", form(editor, "fog", [])),
  ];
}

/** @param {Editor} editor */
export function victoryForms(editor) {
  return form(editor, "escaping", []);
}
