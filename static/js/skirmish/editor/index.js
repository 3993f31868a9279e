/** What the scenario editor needs of a skirmish: the `Adapter` of `editor/types.js`. */

/** @import {EditorKit} from "#types/core" */
/** @import {Member, Scenario} from "#types/skirmish" */
/** @import {Rect} from "../../chart/geometry.js" */
/** @import {Editor} from "../../editor/editor.js" */
/** @import {Lookouts, Path, Piece} from "../../editor/types.js" */
import { boundingBox, ORIGIN } from "../../chart/geometry.js";
import { fogOver } from "../../chart/sea.js";
import {
  foldedSection,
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
import { circleOfSight } from "../chart/concealment.js";
import { shipDrawing } from "../chart/hull.js";
import { drawShore } from "../chart/shore.js";
import { angleOf, downwind, FOOT, HEADINGS, pointOf, WIND_FORCES, windName } from "../compass.js";
import { outlinePieces, outlineTool } from "./outlines.js";

const DRAWN_WIND_TIP =
  "Each table draws its own round, direction and strength, from those above and these.";
const UNHARMED = { hull: [], rigging: [] };

const TOOLS = {
  ship: shipTool({ spot: "place", pick: "design" }, stockChoices),
  coast: outlineTool("coasts", { label: "Coast", iconName: "pencil" }),
  rock: outlineTool("rocks", { label: "Rock", iconName: "triangle-alert" }),
};

/** Return the tools that place ships and draw coasts and rocks. */
export const tools = () => TOOLS;

/** Draw the draft's shore. @param {Scenario} draft */
export function drawTerrain({ shore }) {
  return drawShore(shore);
}

/** Return the bounds of the draft's ships and shore, with a margin. @param {Scenario} draft */
export function bounds({ ships, shore }) {
  const corners = [...shore.coasts, ...shore.rocks].flat();
  const places = [...ships.map((ship) => ship.place), ...corners];
  return boundingBox(places.length ? places.map(pointOf) : [ORIGIN], 220 * FOOT);
}

/** Return the draft's wind, for the rose. @param {Scenario} draft */
export function weather({ wind }) {
  const force = WIND_FORCES[wind.strength];
  return { toward: downwind(wind), force, rain: false, text: windName(wind) };
}

/** Return the draft with no escaping side, if that side has been removed.
 * @param {Scenario} draft */
export function normalize(draft) {
  const escaping = draft.sides.find(({ id }) => id === draft.escaping)?.id ?? null;
  return { ...draft, escaping };
}

/** Return all that can be chosen: the ships, the coasts and the rocks.
 * @param {Scenario} draft @param {EditorKit} kit @returns {Piece[]} */
export function pieces(draft, kit) {
  const ships = draft.ships.map((ship, index) => {
    const piece = shipPiece(draft, index, "in round");
    const [middle, angle] = [pointOf(ship.place), angleOf(ship.heading)];
    const appearance = {
      ...figuresOf(kit, ship.design),
      anchored: ship.anchored,
      damage: UNHARMED,
    };
    const hull = shipDrawing(appearance, piece.side, angle, draft.wind);
    const drawing = placedShip(middle, angle, piece.side, hull);
    const figure = { middle, radius: appearance.length * FOOT * 0.62, headings: HEADINGS };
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
    foldedSection("Her party", partyForm(editor, [...path, "party"])),
    coverForm(editor, path),
  ];
}

/** Return the form for a ship's party, besides her captain. A new ship has the usual party.
 * @param {Editor} editor @param {Path} path */
function partyForm(editor, path) {
  /** @type {Member[]} */
  const members =
    getAtPath(editor.draft, path) ?? /** @type {Scenario} */ (editor.kit.blank).ships[0].party;
  const set = (/** @type {Path} */ part, /** @type {unknown} */ to) =>
    editor.set(path, setAtPath(members, part, to));
  const taken = members.map(({ id }) => id);
  const hand = { id: freeId("hand", taken), name: "Hand", skills: {} };
  const entries = members.map((member, index) => {
    const forms = [
      formForValues(editor, "member", member, (field, to) => set([index, field], to)),
      formForValues(editor, "skills", member.skills, (job, to) => set([index, "skills", job], to)),
    ];
    return removableEntry(forms, member.name, () => set([index], undefined));
  });
  return [entries, button("Add a hand", () => set([members.length], hand))];
}

/** Draw the fog, which is clear around the lookouts' ships.
 * @param {Scenario} draft @param {Lookouts} lookouts @param {Rect} visible
 * @param {EditorKit} kit */
export function drawFog(draft, { ships }, visible, kit) {
  const clear = ships.map(({ place, design }) =>
    circleOfSight(pointOf(place), figuresOf(kit, design).length, draft.fog),
  );
  return fogOver(clear.join(""), visible);
}

/** Return the form for what a change of wind leaves to the dice. It starts open if there is any.
 * @param {Editor} editor @param {Path} change */
function alternativesForm(editor, change) {
  const path = [...change, "or_one_of"];
  return h(
    "details.fold",
    { open: Boolean(getAtPath(editor.draft, path)) },
    h("summary", null, "Leave it to the dice"),
    h("div.part", null, tip(DRAWN_WIND_TIP), form(editor, "alternatives", path)),
  );
}

/** Return the forms for the wind, its changes and the fog. @param {Editor} editor */
export function seaForms(editor) {
  const inputs = (/** @type {Path} */ path) => form(editor, "wind", path);
  const change = {
    what: "change of wind",
    first: editor.draft.wind,
    inputs: (/** @type {Path} */ path) => [inputs(path), alternativesForm(editor, path)],
  };
  return [
    section("Wind", inputs(["wind"])),
    section("Changes of wind", timetable(editor, "wind_changes", change)),
    section("Fog", form(editor, "fog", [])),
  ];
}

/** Return the form that chooses the escaping side of a chase. @param {Editor} editor */
export function victoryForms(editor) {
  return form(editor, "escaping", []);
}
