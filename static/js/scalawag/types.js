/** The table page's types, filled in with this game's. The server's are in `#types/scalawag`. */

/** @import * as server from "#types/scalawag" */
/** @import * as table from "../table/types.js" */

/**
 * @typedef {server.Design | string} FleetPick A design, or the id of a stock ship.
 * @typedef {{namesakes?: server.Design[], [fleet: `fleet/${string}`]: FleetPick[] | undefined}} Own
 *   `namesakes` are designs from files, each of which has the name of a different saved ship. Each
 *   `fleet/<post>` is the unsealed choice for one of our other fleets.
 * @typedef {Partial<server.MovePreview & server.VolleyPreview>} Preview
 * @typedef {{view: server.View, event: server.AnyEvent, command: server.AnyCommand,
 *   preview: Preview, own: Own}} Types
 * @typedef {table.Context<Types>} Context
 * @typedef {table.View<server.View>} View
 * @typedef {table.Entry<server.AnyEvent>} Entry
 * @typedef {table.Viewport<server.AnyEvent>} Viewport
 * @typedef {import("../chart/timeline.js").TimedEvent<server.AnyEvent>} TimedEvent
 */

export {};
