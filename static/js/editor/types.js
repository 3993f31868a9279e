/** What the editor is given by the server, and by each game's `editor/index.js`. */

/** @import {EditorKit} from "#types/core" */
/** @import {Point, Rect} from "../chart/geometry.js" */
/** @import {Weather} from "../chart/rose.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {ChartInput, Viewport} from "../table/types.js" */
/** @import {Editor} from "./editor.js" */

/**
 * @typedef {(string | number)[]} Path the way down to a part of a scenario
 * @typedef {{sides: string[], ships: any[]}} Lookouts those whose sight the fog is drawn round
 * @typedef {{text: string, bad?: boolean}} Notice
 */

/**
 * @typedef {object} Piece Something that can be chosen, such as a ship or a coast.
 * @property {Path} path
 * @property {string} name
 * @property {string} group its heading in the list
 * @property {number} [side] its side's place in the scenario
 * @property {string} [note]
 * @property {boolean} [concealed]
 * @property {boolean} [permanent] it cannot be removed
 * @property {(editor: Editor) => Child} form
 * @property {Figure} [figure] if it is on the chart
 */

/**
 * @typedef {object} Figure A piece on the chart.
 * @property {Point} middle
 * @property {number} radius
 * @property {(viewport: Viewport, isChosen: boolean) => Child} draw
 * @property {boolean} [captioned] the editor writes its name beside it
 * @property {string} [spot] the field that says where it is
 * @property {number} [headings] how many there are, if it has a `heading`
 * @property {Point} [pivot] what it turns about, if not its middle
 * @property {Outline} [outline] in place of a `spot`
 */

/**
 * @typedef {object} Outline The shape of a piece that is a list of corners.
 * @property {Point[]} corners
 * @property {(point: Point) => boolean} contains
 */

/**
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} iconName an icon
 * @property {(editor: Editor) => Child} controls
 * @property {(editor: Editor) => ChartInput} chartInput
 * @property {(editor: Editor, stroke: Point[]) => Scenario} [previewDraft] the draft, part way through
 * @property {(editor: Editor, viewport: Viewport) => Child} [overlay] drawn over the chart
 */

/**
 * @typedef {object} Adapter
 * @property {(draft: Scenario, viewport: Viewport) => Child} drawTerrain
 * @property {(draft: Scenario, kit: EditorKit) => Piece[]} pieces
 * @property {(draft: Scenario) => Rect} bounds
 * @property {(draft: Scenario) => Weather} weather
 * @property {(draft: Scenario) => Record<string, Tool>} tools
 * @property {(editor: Editor) => Child} seaForms its forms for the map and the weather
 * @property {(draft: Scenario, lookouts: Lookouts, visible: Rect, kit: EditorKit) => Child} [drawFog]
 * @property {(editor: Editor) => Child} [victoryForms] besides the options
 * @property {(editor: Editor, side: string) => Child} [sideForms]
 * @property {(draft: Scenario, before: Scenario) => Scenario} [normalize] what follows from an edit
 * @property {(scenario: Scenario) => Promise<Scenario>} [prepare] made ready for editing
 */

export {};
