/**
 * What the scenario editor needs of a voyage. `Adapter` in editor/types.js describes each export.
 */

/** @import {Editor} from "../../editor/editor.js" */
/** @import {Path} from "../../editor/types.js" */
/** @import {Scenario} from "../../scenarios/my-scenarios.js" */
import {
  form,
  formForValues,
  menu,
  removableEntry,
  section,
  timetable,
  tip,
} from "../../editor/forms.js";
import { getAtPath } from "../../editor/paths.js";
import { button } from "../../lib/controls.js";
import { DRAWN_SEA_TOOLS, SHIP_TOOLS } from "./pieces.js";
import { mapForm, PAINT, withPorts } from "./sea.js";

export { pieces } from "./pieces.js";
export { bounds, drawTerrain } from "./sea.js";

const TOOLS = { ...SHIP_TOOLS, paint: PAINT, ...DRAWN_SEA_TOOLS };

/** Return the editor's tools. A generated sea can be given only ships. @param {Scenario} draft */
export const tools = ({ generate }) => (generate ? SHIP_TOOLS : TOOLS);
/** Return the weather for the compass rose, which is unknown until it is rolled. */
export const weather = () => ({ force: 0, rain: false, text: "rolled each day" });

/** Return an edited draft with its ports painted, and no calls at places that are gone.
 * @param {Scenario} draft @param {Scenario} before */
export function normalize(draft, before) {
  const isGone = (/** @type {string} */ key) =>
    !draft.generate && key in before.places && !(key in draft.places);
  const calls = draft.aim?.calls.filter((/** @type {string} */ key) => !isGone(key)) ?? [];
  return { ...withPorts(draft, before), aim: calls.length ? { ...draft.aim, calls } : null };
}

/** Draw the forms for the sea, the weather and the encounters. @param {Editor} editor */
export function seaForms(editor) {
  const inputs = (/** @type {Path} */ path) =>
    formForValues(editor, "score", { score: getAtPath(editor.draft, path) }, (_, to) =>
      editor.set(path, to),
    );
  const forecast = { what: "forecast", first: editor.draft.score, inputs };
  return [
    section("The sea", mapForm(editor)),
    section(
      "Weather",
      form(editor, "weather", []),
      timetable(editor, "forecast", forecast),
      Object.keys(editor.draft.forecast ?? {}).length > 0 && form(editor, "slips", []),
    ),
    section("Encounters", form(editor, "encounters", ["encounters"])),
  ];
}

/** Return the id and name of each place that an aim can call at.
 * @param {Editor} editor @returns {[string, string][]} */
function callChoices({ draft, kit }) {
  if (draft.generate) return /** @type {[string, string][]} */ (kit.forms.calls[0].choices);
  return Object.entries(draft.places)
    .filter(([, { kind }]) => kind !== "island")
    .map(([key, { name }]) => [key, name || key]);
}

/** Draw the form for the aim and its calls. @param {Editor} editor */
export function victoryForms(editor) {
  /** @type {string[]} */
  const calls = editor.draft.aim?.calls ?? [];
  const places = callChoices(editor);
  const [next] = places.findLast(([key]) => key !== calls.at(-1)) ?? places[0] ?? [];
  const call = (/** @type {string} */ key, /** @type {number} */ index) => {
    const path = ["aim", "calls", index];
    const choice = menu(`Call ${index + 1}`, key, places, (to) => editor.set(path, to));
    return removableEntry(choice, `call ${index + 1}`, () => editor.set(path));
  };
  return section(
    "The aim",
    calls.map(call),
    next
      ? button("Add a call", () => editor.set(["aim", "calls"], [...calls, next]))
      : tip("Put a port or a landmark on the chart, for the aim to call at."),
    calls.length > 0 && form(editor, "aim", ["aim"]),
  );
}
