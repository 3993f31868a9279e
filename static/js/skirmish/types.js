/** A skirmish, as the server sends it. What has its usual value is left out. */

/** @import {Field, Working} from "#types/core" */

/**
 * @typedef {[number, number]} Place feet east and north
 * @typedef {{x: number, y: number, heading: number}} Pose
 * @typedef {"fore" | "aft" | "port" | "starboard"} Arc
 * @typedef {"hull" | "rigging"} Part
 * @typedef {"grapple" | "cut" | "refloat" | "anchor" | "weigh" | "strike"} Deed
 * @typedef {{from: number, strength: string}} Wind
 * @typedef {{bonus: Working, difficulty: number, chance: number}} Odds
 * @typedef {{coasts: Place[][], rocks: Place[][]}} Shore
 */

/**
 * @typedef {object} Sighting What anyone can see of a ship.
 * @property {string} id
 * @property {string} name
 * @property {string} side
 * @property {string} post
 * @property {Pose} pose
 * @property {number} length
 * @property {number} beam
 * @property {Record<Part, string[]>} damage
 * @property {"struck" | "sunk" | "escaped"} [standing]
 * @property {boolean} [oared]
 * @property {boolean} [in_irons]
 * @property {boolean} [anchored]
 * @property {boolean} [aground]
 * @property {string[]} [grappled]
 */

/**
 * @typedef {{name: string, post: string, job?: string, worked?: boolean}} ChartInput
 * @typedef {object} Secrets
 * @property {Record<string, any>} design
 * @property {Record<string, ChartInput>} hands
 * @property {Partial<Record<Arc, number>>} [reloading]
 * @property {{rounds: number, range: number}} [holding]
 * @property {boolean} [laid]
 * @property {number} [inspired]
 * @property {boolean} [carries_tack]
 * @property {number} [falls_off]
 * @property {boolean} [hidden]
 * @property {number} [arrives]
 * @typedef {Sighting & Secrets} Ship
 */

/**
 * @typedef {object} Figures
 * @property {string} crew
 * @property {number} maneuverability
 * @property {number} toughness
 * @property {number} defense
 * @property {number} will
 * @property {number} reload
 * @property {boolean} [silent]
 * @property {number[]} speeds
 * @property {Partial<Record<Arc, {guns: number, kind: string, range: number}>>} batteries
 * @property {Record<string, {title: string, odds: Record<string, Odds>, idle?: string}>} jobs
 * @property {string} [warning]
 */

/**
 * @typedef {object} Skirmish
 * @property {number} turn
 * @property {string} step
 * @property {{round_limit: number, own_ships: boolean, escape_range: number}} options
 * @property {Shore} shore
 * @property {Wind} wind
 * @property {string} wind_text
 * @property {number} drift
 * @property {string} [escaping]
 * @property {number} [lead]
 * @property {Record<string, Record<string, number>>} [ranges] feet between enemies' hulls
 * @property {Record<string, Sighting>} ships
 * @property {Record<string, {casualties?: number, leak?: string}>} plights
 * @property {Record<string, Ship>} ours
 * @property {Record<string, Figures>} figures
 * @property {string[]} [in_secret]
 * @property {{rounds: number, range: number}} usual_hold
 * @property {string[]} order
 * @property {string} [acting]
 * @property {{issue: "strike" | "escape" | "boarding"}} [matter]
 * @property {Record<string, {round: number, wind?: Wind}>} forecasts
 * @property {Record<string, Wind>} coming
 * @property {number} fog
 * @property {Record<string, {name: string, side: string, pose: Pose, round: number}>} last_seen
 * @property {Record<string, string[]>} unseen_by
 * @property {{fields: Field[], stock: Record<string, {name: string, design: object}>}} [yard]
 */

/**
 * @typedef {{turn?: number, tack?: boolean, sail?: number | "max", fire?: Arc, aim?: Part,
 *   deed?: Deed, target?: string}} Leg
 * @typedef {{odds: Odds, difficulty: Working, damage: number}} TackOdds
 * @typedef {{arc: Arc, target: string, range: number, bonus: Working, chances: number[],
 *   rakes: boolean}} Shot
 * @typedef {Partial<Record<Arc, {shots: Shot[], barred?: string}>>} Batteries
 * @typedef {{deed: Deed, target?: string, odds?: Odds}} OfferedDeed
 * @typedef {{place: Place, ship?: string, blow?: string}} Contact
 * @typedef {{leg: Leg, pose: Pose, feet?: number, penalty?: number, tack?: TackOdds, odds?: Odds,
 *   shot?: Shot, contact?: Contact}} Stage
 */

/**
 * @typedef {object} Offers What more she could do, after the legs that have been plotted.
 * @property {number} turns
 * @property {number} feet
 * @property {number} penalty
 * @property {string} attitude
 * @property {Record<number, number>} reach feet, by heading
 * @property {number} port_turns
 * @property {number} starboard_turns
 * @property {string} [port_barred]
 * @property {string} [starboard_barred]
 * @property {TackOdds} [tack]
 * @property {string} [tack_barred]
 * @property {boolean} [in_irons]
 * @property {Batteries} batteries
 * @property {OfferedDeed[]} deeds
 */

/**
 * @typedef {object} Plan
 * @property {Stage[]} stages
 * @property {Offers} offers
 * @property {Stage} [rest] her sailing on
 * @property {Batteries} [later] what would bear after that
 * @property {OfferedDeed[]} [later_deeds] the grapples that she could throw after that
 * @property {Pose[]} track
 * @property {number} drift
 * @property {Pose} end
 * @property {Contact} [drifts_into]
 * @property {boolean} [holds_tack] she ends head to wind, and a success holds until next round
 * @property {string[]} cautions
 * @property {Record<string, number>} [ranges] feet from her hull to each enemy's, at the end
 */

export {};
