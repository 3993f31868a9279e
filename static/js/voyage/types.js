/** The types that a voyage's scripts add to the server's, which are in `#types/voyage`. */

/** @import * as server from "#types/voyage" */
/** @import {Point} from "../chart/geometry.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import * as table from "../table/types.js" */

/**
 * @typedef {{view: server.View, event: server.AnyEvent, command: server.Steer,
 *   preview: server.Preview, own: Own}} Types
 * @typedef {table.Context<Types>} Context
 * @typedef {table.View<server.View>} View
 * @typedef {table.Entry<server.AnyEvent>} Entry
 * @typedef {table.Viewport<server.AnyEvent>} Viewport
 */

/**
 * @typedef {server.Ship["square"]} Square
 * @typedef {server.Sea["tiles"]} Tiles
 * @typedef {Record<string, server.Stroke>} Track
 * @typedef {keyof server.Scores} Job
 */

/**
 * @typedef {object} Tool A tool for the chart. It takes either a tap or a stroke.
 * @property {(context: Context) => string} tip says how to use it
 * @property {(context: Context, point: Point) => void} [tap]
 * @property {(context: Context, points: Point[]) => void} [stroke]
 * @property {(context: Context) => Child} [card] draws its settings
 */

/**
 * @template T
 * @typedef {object} OpenForm The GM's form for a place or a stranger, while it is open.
 * @property {string} [key] left out for something new
 * @property {T} opened as it was when the form was opened
 * @property {Partial<T>} changes
 * @property {Square[]} [marks] added to the end of a ship's route
 */

/**
 * @typedef {object} Own A voyage's part of the page's state, which is `ui.own`.
 * @property {string} [tool] the selected tool, which is "steer" if left out
 * @property {boolean} [typing] the tool's squares are typed instead of touched
 * @property {server.Terrain} [terrain] the letter that the GM paints with
 * @property {boolean} [wipes] the eraser takes charted squares, and not jottings
 * @property {number} [brush] its width in squares
 * @property {string} [side] whose chart the GM shows over the map, and works on
 * @property {boolean} [shares] the GM's jottings go on that side's chart
 * @property {boolean} [apart] ships in one square get orders one by one
 * @property {Square | null} [writingAt] where a name or a note is being written
 * @property {OpenForm<server.Place> | null} [place]
 * @property {OpenForm<server.Stranger> | null} [stranger]
 * @property {Square | null} [crowded] a square of several ships, of which the GM is to pick one
 * @property {Record<string, boolean>} [folds] which of the desk's sections are open
 * @property {string | null} [moving] the ship that the GM is about to put elsewhere
 */

export {};
