/** What the editor is given by the server, and by each game's `editor/index.js`. */

/** @import {EditorKit} from "#types/core" */
/** @import {Point, Rect} from "../chart/geometry.js" */
/** @import {Weather} from "../chart/rose.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {ChartInput, Viewport} from "../table/types.js" */
/** @import {Editor} from "./editor.js" */

/**
 * @typedef {(string | number)[]} Path The keys that lead down to a part of a scenario.
 * @typedef {{id: string, name: string, side: string, arrives?: number} & Record<string, any>}
 *   DraftShip A ship of a scenario. Each game adds fields of its own.
 * @typedef {{sides: string[], ships: any[]}} Lookouts The sides and ships that see through the fog.
 * @typedef {{text: string, bad?: boolean}} Notice What the status bar says.
 */

/**
 * @typedef {object} Piece Something that can be chosen, such as a ship or a coast.
 * @property {Path} path
 * @property {string} name
 * @property {string} group Its heading in the list of pieces.
 * @property {number} [side] Its side's place in the scenario.
 * @property {string} [note] A few words that follow its name.
 * @property {boolean} [concealed] Whether it is hidden or arrives late.
 * @property {boolean} [permanent] Whether it cannot be removed.
 * @property {(editor: Editor) => Child} form Draw its form.
 * @property {Figure} [figure] How it looks, if it is on the chart.
 */

/**
 * @typedef {object} Figure A piece on the chart.
 * @property {Point} middle
 * @property {number} radius
 * @property {(viewport: Viewport, isChosen: boolean) => Child} draw
 * @property {boolean} [captioned] Whether the editor writes its name beside it.
 * @property {string} [spot] The name of the field that says where it is.
 * @property {number} [headings] How many headings there are, if it has a `heading`.
 * @property {Point} [pivot] What it turns about, if not its middle.
 * @property {Outline} [outline] Its shape, if it has no `spot`.
 */

/**
 * @typedef {object} Outline The shape of a piece that is a list of corners.
 * @property {Point[]} corners
 * @property {(point: Point) => boolean} contains
 */

/**
 * @typedef {object} Tool A button of the toolbar, and what the chart does while it is selected.
 * @property {string} label
 * @property {string} iconName
 * @property {(editor: Editor) => Child} controls Draw its controls under the chart.
 * @property {(editor: Editor) => ChartInput} chartInput Return what touching the chart does.
 * @property {(editor: Editor, stroke: Point[]) => Scenario} [previewDraft] Return the draft as it
 *   would be if the stroke ended now.
 * @property {(editor: Editor, viewport: Viewport) => Child} [overlay] Draw on top of the chart.
 */

/**
 * @typedef {object} Adapter What a game's `editor/index.js` exports.
 * @property {(draft: Scenario, viewport: Viewport) => Child} drawTerrain
 * @property {(draft: Scenario, kit: EditorKit) => Piece[]} pieces List all that can be chosen.
 * @property {(draft: Scenario) => Rect} bounds Return the part of the chart that holds the draft.
 * @property {(draft: Scenario) => Weather} weather
 * @property {(draft: Scenario) => Record<string, Tool>} tools Return the game's own tools, by id.
 * @property {(editor: Editor) => Child} seaForms Draw the forms for the map and the weather.
 * @property {(draft: Scenario, lookouts: Lookouts, visible: Rect, kit: EditorKit) => Child}
 *   [drawFog]
 * @property {(editor: Editor) => Child} [victoryForms] Draw further victory conditions.
 * @property {(editor: Editor, side: string) => Child} [sideForms] Draw more of a side's form.
 * @property {(draft: Scenario, before: Scenario) => Scenario} [normalize] Return an edited draft
 *   with whatever else must change along with the edit.
 * @property {(scenario: Scenario) => Promise<Scenario>} [prepare] Make a scenario ready to edit.
 */

export {};
