/** A fight, as the server sends it. What has its usual value is left out. */

/** @import {Working} from "#types/core" */
/** @import {Hex, Region} from "../chart/hex/grid.js" */
/** @import {Design} from "./my-ships.js" */

/**
 * @typedef {{hex: Hex, heading: number}} Pose
 * @typedef {"cruising" | "full_steam" | "flanking"} Mode
 * @typedef {Design | string} Pick a design, or the id of a stock ship
 * @typedef {{width: number, height: number, rocks: Region, islands: Region, supply: Region}} Board
 * @typedef {{mount: string, weapon: string, pounds: number}} Shown
 */

/**
 * @typedef {object} Sighting What anyone can see of a ship.
 * @property {string} id
 * @property {string} name
 * @property {string} side
 * @property {string} post
 * @property {number} tons
 * @property {Pose} pose
 * @property {Hex} start
 * @property {Mode} [mode]
 * @property {Record<string, number>} [taken]
 * @property {string[]} [destroyed]
 * @property {Shown[]} [shown]
 * @typedef {Sighting & {design: Design, magazine: Record<string, number>, fired?: number[],
 *   hidden?: boolean, arrives?: number}} Ship
 */

/**
 * @typedef {{band: string, needed: Working, chance: number, expected: number,
 *   is_best_case?: boolean}} Odds
 * @typedef {Shown & {name: string, ready: number[], shots: Record<string, Record<string, Odds>>,
 *   barred?: string}} Battery
 * @typedef {{points: number, steps: string, reach: {headings: number[], hexes: Region}[], barred?: string}} Choice
 * @typedef {{ship: string, weapon: number, target: string, ammo: string}} Shot
 * @typedef {{passage: {steps: string, track: Pose[], cost: number}, evasion: number,
 *   batteries: Battery[], cautions: string[], resupplies?: boolean, out_of_shot?: string}} Course
 * @typedef {{limits: Record<string, number>, stock: Record<string, {note: string, design: Design}>,
 *   classes: Record<string, string>, most: number, brought: Record<string, Pick[]>}} Muster
 */

/**
 * @typedef {object} Fight
 * @property {number} turn
 * @property {string} step
 * @property {string[]} awaited
 * @property {"lobby" | "fleets" | "movement" | "combat"} phase
 * @property {{round_limit: number, unlimited_ammunition: boolean, open_sheets: boolean,
 *   wrecked_mounts?: boolean}} options
 * @property {Board} board
 * @property {Record<string, {pose: Pose, classes: string[]}>} stations
 * @property {Record<string, {name: string, side: string}>} captains
 * @property {string[]} order
 * @property {Record<string, {tons: number, damage: number}>} scores
 * @property {Record<string, Sighting>} ships
 * @property {string[]} sunk
 * @property {string[]} [sinking] those that will sink as the round ends
 * @property {Record<string, string[]>} [silenced] by ship, the mounts that cannot fire
 * @property {Record<string, string>} classes
 * @property {Record<string, Ship>} sheets
 * @property {Record<string, Record<string, number>>} health
 * @property {Record<string, Region>} arcs for a ship at the origin, heading north
 * @property {Record<string, Record<string, number[]>>} bands by ship and mount
 * @property {Muster} [muster]
 * @property {Record<string, Record<Mode, Choice>>} choices
 * @property {Record<string, Battery[]>} batteries
 * @property {Record<string, string>} [out_of_shot] by ship, why ammunition leaves her no shot
 * @property {Record<string, string>} [out_of_play]
 * @property {number} fog
 * @property {Record<string, {name: string, side: string, pose: Pose, round: number}>} last_seen
 * @property {Record<string, string[]>} unseen_by
 */

export {};
