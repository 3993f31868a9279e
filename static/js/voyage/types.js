/** The shapes of a voyage's view. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {Context} from "../table/types.js" */

/**
 * @typedef {[number, number]} Square
 * @typedef {Record<string, string>} Tiles
 * @typedef {"captain" | "navigator" | "helmsman" | "lookout"} Job
 * @typedef {{direction?: string, squares?: number, days?: number, toward?: Square, chase?: string}} Leg
 * @typedef {Record<string, {start: Square, steps: string}>} Track
 * @typedef {{trail: Square[], goal?: Square, recalled?: boolean}} Party
 * @typedef {{allowance: number, made?: number, dark_after?: number}} Run
 */

/**
 * @typedef {{id: string, name: string, craft: string, scores: Record<Job, number>, square: Square,
 *   heading: string, mode: string, aloft: boolean, lights?: boolean, heavy?: boolean,
 *   by_night?: boolean, damage?: number, crippled?: boolean, lost?: boolean, course?: Leg[],
 *   half_square?: string, berth?: string, to_berth?: string, party?: Party, run?: Run,
 *   storm?: string, attempt?: number, hail?: "sighting" | "storm", news?: boolean,
 *   outlook?: string, seaward?: string, consorts?: string[], track?: Track}} Ship
 * @typedef {{kind: string, square: Square, name?: string, lit?: boolean, known?: boolean}} Place
 * @typedef {{craft: string, square: Square, heading: string, day: number, seen_by: string[],
 *   name?: string, side?: string, seaward?: string}} Sail
 * @typedef {{text: string, name: string, square: Square, rumoured: boolean}} Quest
 * @typedef {{step: string, awaited: string[], ships: Record<string, Ship>, chart: Tiles,
 *   places: Record<string, Place>, sails: Record<string, Sail>, quest?: Quest}} Account
 * @typedef {{kind: "name" | "note" | "line", points: Square[], text?: string}} Jotting
 */

/**
 * @typedef {{situation: string, attempt: number, chances: Record<string, number>,
 *   bonus: {terms: {label: string, value: number}[], total: number}}} Odds
 * @typedef {{marks: {text: string, leg: Leg}[], barred: Record<string, string>, can_land: boolean,
 *   cut_off?: string[], can_sail_on?: boolean, attempts?: Odds[]}} Choices
 * @typedef {{path: Square[], legs: string[], pace: string, warnings: string[], odds?: Odds}} Plan
 * @typedef {{course?: Leg[], mode?: string, by_night?: boolean, berth?: string | null,
 *   party?: Square | "aboard", storm?: string, attempt?: number}} ShipOrders
 */

/**
 * @typedef {{width: number, height: number, tiles: Tiles, places: Record<string, Place>}} Sea
 * @typedef {{name: string, craft: string, square: Square, route?: Square[], loops?: boolean,
 *   lit?: boolean, hidden?: boolean, arrives?: number, heading?: string}} Stranger
 * @typedef {{side: string, square: Square, track?: Track}} Hull
 * @typedef {{score: number, forecast: Record<string, number>, hulls: Record<string, Hull>,
 *   believed: Record<string, Square>, origins: Record<string, Square>,
 *   strangers: Record<string, Stranger>, seaward?: Record<string, string>, aim?: {calls: string[]},
 *   matter?: {kind: "peril" | "encounter" | "meeting", ship: string, check?: any,
 *     text?: string, told?: boolean}}} Truth
 */

/**
 * @typedef {{turn: number, step: string, weather: string, season?: string,
 *   options: {day_limit: number, aim: boolean, gm_confirms: boolean},
 *   accounts: Record<string, Account>,
 *   jottings: Record<string, Record<string, Jotting>>, choices: Record<string, Choices>,
 *   truth?: Truth, sea?: Sea, origin?: Square, hindsight?: {tracks: Record<string, Track>},
 *   encounters?: {one_day_in: number, entries: string[]}, unveiled?: "track" | "sea"}} Voyage
 */

/**
 * @typedef {object} Tool It takes either a tap or a stroke.
 * @property {(context: Context) => string} tip what to do with it
 * @property {(context: Context, point: Point) => void} [tap]
 * @property {(context: Context, points: Point[]) => void} [stroke]
 * @property {(context: Context) => Child} [card] its settings
 */

/**
 * @template T
 * @typedef {object} Editing An open form of the GM's.
 * @property {string} [key] left out for something new
 * @property {T} opened as it was when the form was opened
 * @property {Partial<T>} changes
 * @property {Square[]} [marks] added to the end of a ship's route
 */

/**
 * @typedef {object} Own What the page keeps in mind besides the view.
 * @property {string} [tool]
 * @property {boolean} [typing] squares for the tool, instead of touching them
 * @property {string} [terrain] the letter that the GM paints with
 * @property {boolean} [wipes] the eraser takes charted squares, and not jottings
 * @property {number} [brush] squares across
 * @property {string} [side] whose chart the GM shows over the map, and works on
 * @property {boolean} [shares] the GM's jottings go on that side's chart
 * @property {boolean} [apart] ships in one square get orders one by one
 * @property {Square | null} [writingAt]
 * @property {Editing<Place> | null} [place]
 * @property {Editing<Stranger> | null} [stranger]
 * @property {Square | null} [crowded] a square of several ships, of which the GM is to pick one
 * @property {Record<string, boolean>} [folds] which of the desk's sections are open
 * @property {string | null} [moving] the ship that the GM is about to put elsewhere
 */

export {};
