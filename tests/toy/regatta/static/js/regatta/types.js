/** The table's types, filled in with those that `make format` generates for the regatta. */

/** @import * as server from "#types/regatta" */
/** @import * as table from "../table/types.js" */

/**
 * @typedef {{view: server.View, event: server.AnyEvent, command: server.AnyCommand,
 *   preview: server.Reach, own: {}}} Types
 * @typedef {table.Context<Types>} Context
 * @typedef {table.View<server.View>} View
 */

export {};
