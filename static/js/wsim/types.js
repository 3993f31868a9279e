/** The types of the battle's scripts. The server's own are in `#types/wsim`. */

/** @import * as server from "#types/wsim" */
/** @import * as table from "../table/types.js" */

/**
 * The server's view, in which the page is always sent the weather.
 * @typedef {server.View & {weather: server.Weather}} Battle
 */

/**
 * A command for any step. `left_alone`, which the server ignores, marks the ships whose plot is
 * still the usual one.
 * @typedef {Pick<server.AnyCommand, "do"> & Partial<Omit<server.Plot, "do">> &
 *   Partial<Omit<server.Grapple, "do">> & {left_alone?: Record<string, boolean>}} Command
 */

/**
 * @typedef {NonNullable<server.Action["fire"]>} Broadsides A ship's fire, by side.
 * @typedef {Pick<server.Action, "fire" | "load">} GunOrders
 * @typedef {{setAside?: {step: string, ships: Record<string, GunOrders>}}} Own `ui.own`
 */

/**
 * @typedef {{view: Battle, event: server.AnyEvent, command: Command, preview: server.Preview,
 *   own: Own}} Types
 * @typedef {table.Context<Types>} Context
 * @typedef {table.View<Battle>} View
 * @typedef {table.Entry<server.AnyEvent>} Entry
 * @typedef {table.Viewport<server.AnyEvent>} Viewport
 */

export {};
