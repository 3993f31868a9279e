/** The battle as the server describes it. */

/** @import {Rule} from "#types/core" */
/** @import {Hex, Region} from "../chart/hex/grid.js" */

/**
 * @typedef {"port" | "starboard"} Broadside
 * @typedef {"round" | "chain" | "double" | "grape"} Ammo
 * @typedef {{bow: Hex, heading: number}} Position
 * @typedef {{reason: string, rule: Rule}} Bar
 * @typedef {{hull: number, guns: number, crew: number, rigging: number}} Hits
 * @typedef {{rate: number, ship_class: number, quality: string, battle_speed: number,
 *   full_speed: number, turning: number, hull: number, crew: number[], guns: number,
 *   carronades: number, rigging: number[], points: number}} Build
 * @typedef {{guns: number, carronades: number, initial: boolean}} Battery
 */

/**
 * @typedef {object} Ship
 * @property {string} id
 * @property {string} name
 * @property {string} side
 * @property {string} post
 * @property {Build} build
 * @property {Position} position
 * @property {number} hull
 * @property {number[]} crew
 * @property {number[]} rigging
 * @property {Record<Broadside, Battery>} batteries
 * @property {"battle" | "full"} sail
 * @property {"fighting" | "surrendered" | "rallying" | "struck"} standing
 * @property {string[]} [fouled]
 * @property {Record<string, number>} [grapples]
 * @property {"dropping" | "down" | "weighing" | "aweigh" | "cutting"} [anchor]
 * @property {boolean} [cable_cut]
 * @property {Party[]} [parties]
 * @property {{side: string, crew: number[]}} [prisoners]
 * @property {number[]} [idle_crew]
 * @property {string} [prize_quality]
 * @property {number} [turns_away]
 */

/**
 * @typedef {{target: string, aim?: string}} Fire
 * @typedef {{side: Broadside, shot: Ammo}} Load
 * @typedef {{fire?: Partial<Record<Broadside, Fire>>, load?: Load, sail?: string,
 *   parties?: Muster[], at_will?: boolean}} Action
 * @typedef {{duty: string, sections: number, target?: string, crosses?: boolean}} Muster
 * @typedef {{duty: string, sections: number[], target?: string}} Party
 * @typedef {{shot: Ammo, ready: boolean, turns_loading: number}} Charge
 * @typedef {boolean | string[] | {keep: string[]}} Unfoul
 * @typedef {{loads: Record<Broadside, Charge>, unfoul: Unfoul, plot?: string,
 *   leader?: string, anchor?: string, intents?: Record<string, string>, action?: Action}} Secrets
 * @typedef {{number: {terms: {label: string, value: number}[], total: number}, faces: Hits[],
 *   chance: number, expected: Hits}} Odds
 * @typedef {{target: string, aim: string, range: number, rake: boolean, odds?: Odds, bar?: Bar}} Mark
 * @typedef {{plot: string, end: Position}} Course
 * @typedef {{courses?: Course[], held?: Bar, barred_ammo?: Partial<Record<Ammo, Bar>>,
 *   gunnery?: Record<Broadside, {marks: Mark[], bar?: Bar}>, full_sail_bar?: Bar,
 *   hold_course?: string, same_as_last?: string, ship_ahead?: string, anchor?: string[],
 *   alongside?: Record<string, {grapple: number, cut: number}>, at_will?: Action["fire"],
 *   boarding?: Boarding}} Choices
 * @typedef {{sections: number[], board: string[], transfer: string[], defend: boolean}} Boarding
 * @typedef {{plot: string, track: Position[], budget: number, spent: number,
 *   barred: Record<string, Bar>, drifts: boolean, land_ahead: boolean}} PlotPreview
 * @typedef {{odds: Partial<Record<Broadside, Odds>>, loadable: Broadside[], load?: Load,
 *   idle_guns?: Bar, musters?: Muster[], warnings?: string[],
 *   parties?: PartyPreview[], boarding?: Boarding}} ActionPreview
 * @typedef {{post: string, along?: string[]}} Passing
 * @typedef {{party: Party, squares: number, strength: number,
 *   forecasts: {enemy: string, squares: number, win: number, lose: number}[]}} PartyPreview
 */

/**
 * @typedef {object} Battle
 * @property {number} turn
 * @property {"plot" | "grapple" | "action" | "over"} step
 * @property {{wind: {toward: number, velocity: number}, land: Region, shoals: Region,
 *   ships: Record<string, Ship>, withdrawn: Record<string, Ship>,
 *   options: {turn_limit: number, withdrawal_turns: number}}} sea
 * @property {Record<string, Secrets>} secrets
 * @property {{text: string, next_roll?: number}} weather
 * @property {boolean} [in_action]
 * @property {Record<string, number>} points
 * @property {Record<Broadside, Region>} fields
 * @property {Record<string, {hex: string, attitude: string, allowances: number[],
 *   strength: number, resists: boolean}>} particulars
 * @property {Record<string, Position[]>} [plotted]
 * @property {Record<string, Choices>} [choices]
 * @property {Record<string, Passing>} [passing] for our ships that share a post
 * @property {number} [fog]
 * @property {Record<string, number>} [hidden]
 * @property {Record<string, string[]>} [unseen] by side, the ships that it cannot see
 * @property {Record<string, {name: string, side: string, position: Position, turn: number}>} [last_seen]
 * @property {Record<string, {ship: Ship, turn: number}>} [expected]
 */

export {};
