/** The table page's types as a skirmish fills them in, and the few that only its scripts have. */

/** @import * as server from "#types/skirmish" */
/** @import {Point} from "../chart/geometry.js" */
/** @import * as table from "../table/types.js" */

/**
 * @typedef {{view: server.View, event: server.AnyEvent, command: server.AnyCommand,
 *   preview: MovePreview, own: Own}} Types
 * @typedef {table.Context<Types>} Context
 * @typedef {table.View<server.View>} View
 * @typedef {table.Entry<server.AnyEvent>} Entry
 * @typedef {table.Viewport<server.AnyEvent>} Viewport
 * @typedef {import("../chart/timeline.js").TimedEvent<server.AnyEvent>} TimedEvent
 */

/**
 * @typedef {[number, number]} Place So many feet east, and so many north.
 * @typedef {server.Plan & {offers: server.Offers}} MovePreview The preview of a move, which always has offers.
 */

/**
 * @typedef {object} Own What a skirmish keeps in `ui.own`.
 * @property {boolean} [measuring] a drag on the chart lays the ruler
 * @property {Point[] | null} [ruler] its two ends
 * @property {Record<string, number>} [hauling] by ship, the hand that she is hauling round to
 * @property {server.Hold} [hold] what has been entered in the form for holding course
 * @property {{ship: string, design: server.Design} | null} [fitting] the open form for fitting out
 * @property {{design: server.Design, warning?: string}} [judged] the design that was last previewed
 */

export {};
