/** The table page's own types, and its contract with a game. The server's are in `#types/`. */

/** @import {Event, Meeting, Rule, View as GameView} from "#types/core" */
/** @import {BattleForms, Links, ControlForms, Presence, Progress, ProposedFate, Role, RoomView, SeatView, You} from "#types/table" */
/** @import {Camera} from "../chart/camera.js" */
/** @import {Point, Rect} from "../chart/geometry.js" */
/** @import {Weather} from "../chart/rose.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {createActions} from "./actions.js" */

/**
 * The types that differ from game to game, as the shared scripts see them. A game's `types.js`
 * gives its own to `Context`, and its scripts then need no casts.
 * @typedef {object} GameTypes
 * @property {GameView} view `view.game`
 * @property {Event & Record<string, any>} event An entry of the log.
 * @property {Command} command The draft's command.
 * @property {object} preview What the server says that the draft would do.
 * @property {any} own `ui.own`
 */

/**
 * What an audience is sent.
 * @template [G=GameView]
 * @typedef {RoomView & Progress & {game: G, notes?: string, meetings?: Meeting[],
 *   outcome?: ProposedFate[]}} View Only the GM is sent `notes`, `meetings` and `outcome`.
 */

/**
 * An event, with its number and time in the log.
 * @template [E=GameTypes["event"]]
 * @typedef {E & {n: number, turn: number, at: string}} Entry
 */

/**
 * @typedef {{do: string, [field: string]: any}} Command A table's command, or a game's order.
 * @typedef {{ok: boolean, error?: string, rule?: Rule, subject?: string, retry?: boolean,
 *   [field: string]: any}} Answer The server's answer to a command or a preview.
 * @typedef {{key: number, name: string, side: string | null, to: string | null,
 *   x: number, y: number}} Ping A mark that someone has put on the chart for a moment.
 * @typedef {{number: number, name: string, role: Role}} HeldSeat A seat that this browser holds.
 * @typedef {{pieces: Record<string, ControlForms>, piece: string, key: string,
 *   changes: Record<string, any>, aside?: Record<string, Record<string, any>>}} Overruling
 *   The open overrule form. `piece` names a GM control, and an empty `key` is for adding something
 *   new. `aside` holds the unsent changes to others.
 */

/**
 * @typedef {object} Campaign What the GM has chosen so far.
 * @property {Record<string, BattleForms>} games
 * @property {string} ruleset
 * @property {string} [craft] whose sheet is open
 * @property {number} [meeting]
 * @property {string[]} [leftOut]
 * @property {string} [wind]
 * @property {boolean} [commands] the other ships
 */

/**
 * @template [C=Command]
 * @typedef {object} Draft Orders that are being written.
 * @property {string} key the seat and the step that it is for
 * @property {string} posts
 * @property {C} command
 * @property {C[]} history what Undo goes back through; empty if there is nothing to seal anew
 * @property {string} [dice] the hash of the dice key, which a rewind changes
 * @property {boolean} [isSent] the step was answered after the last edit
 */

/**
 * @template {GameTypes} [T=GameTypes]
 * @typedef {object} Ui The state that only this page has.
 * @property {"connecting" | "open" | "lost" | "refused"} connection
 * @property {"relinked" | "removed" | "deleted" | "renewed" | null} closeReason why the server said that it
 *   was closing the socket for good
 * @property {"orders" | "sheet" | "log" | null} tab on a phone; null is the sheet folded away
 * @property {"invite" | "table" | "people" | "scenes" | "gm" | "help" | "battle" | "sheets" |
 *   "outcome" | "relinked" | null} dialog
 * @property {string | null} chosen whose sheet is shown
 * @property {string | null} ordering whose orders are shown
 * @property {string} chat
 * @property {string | null} recipientKey who is sent our chat, dice and pings, once chosen
 * @property {import("./state/notes.js").UnsavedNotes | null} notes the GM's, until they are saved
 * @property {T["own"]} own the game's own state. It is kept across a reload,
 *   so it must be plain JSON
 * @property {Record<string, any>} typed what has been entered in other forms, by the field's name
 * @property {Point[] | null} stroke that is being drawn on the chart
 * @property {{plan: any, over: Answer | null, lifted?: boolean} | null} sketch what the stroke
 *   would do, which is shown in place of the preview that it was drawn `over`
 * @property {boolean} isPinging the next tap on the chart is a ping
 * @property {string | null} dismissedEnding the step whose ending has been put away
 * @property {Ping[]} pings
 * @property {{turn: number, view: View} | null} missed a turn that is being played for us
 * @property {{step: string, why: string, drafted?: Command} | null} advice with no `why`, it is
 *   being thought of
 * @property {string | null} nudge
 * @property {string | null} lapse that our time ran out, or that we were skipped
 * @property {string | null} dropped that the orders we were writing were not used
 * @property {{entries: Entry<T["event"]>[], since: number} | null} playback
 * @property {Pick<Answer, "error" | "rule"> & {form?: string} | null} notice a refusal
 * @property {{key: number, text: string}[]} announcements for screen readers
 * @property {boolean} isDescriptionOpen the chart in words is unfolded
 * @property {boolean} shouldReadDescription it has yet to be read out
 * @property {boolean | null} resized the bottom sheet was moved by hand, from low (false) or tall (true)
 * @property {number} logRead the number of the last entry seen in the log's tab
 * @property {boolean} sealing
 * @property {{text: string, command: Command} | null} sealQuestion an order that awaits a yes
 * @property {HeldSeat | null} curtain the seat that a shared screen is being passed to
 * @property {string | null} viewingAs the audience whose view the GM is shown
 * @property {number | null} actingFor the seat whose orders the GM is giving
 * @property {Overruling | null} overruling
 * @property {Campaign | null} campaign
 * @property {Record<string, string>} fates where the GM differs from the proposed outcome
 * @property {{id: string, title: string}[]} scenarios
 * @property {string | null} confirming the key of the `confirmButton` that waits for a second press
 * @property {string | null} shownLink
 * @property {boolean} logIsWhole
 * @property {Links | null} links
 * @property {Record<number, Answer>} madeLinks by seat, the answer to our last `relink_seat`
 * @property {{made: Answer, links: Links | null} | null} newLink the one on show. It has no `links`
 *   if they could not be fetched
 * @property {string | null} copied
 * @property {{bell: boolean, notify: boolean, sound?: boolean}} alerts
 * @property {boolean} shortcuts a letter, digit or sign acts by itself
 */

/**
 * @template {GameTypes} [T=GameTypes]
 * @typedef {object} State
 * @property {You | null} you
 * @property {View<T["view"]> | null} view
 * @property {Entry<T["event"]>[]} log
 * @property {Entry[]} whispers
 * @property {Omit<Presence, "type">} presence
 * @property {Draft<T["command"]> | null} draft
 * @property {(Answer & T["preview"]) | null} preview the draft's last legal form, as the server previewed it
 * @property {Answer | null} fault why the draft is illegal, if it is
 * @property {Ui<T>} ui
 */

/**
 * What every part of the page is a function of. `log` holds this scene's entries, and `wholeLog`
 * every scene's.
 * @template {GameTypes} [T=GameTypes]
 * @typedef {Omit<State<T>, "you" | "view"> & {you: You, view: View<T["view"]>, game: Game, camera: Camera,
 *   held: HeldSeat[], chartInput?: ChartInput | null, wholeLog: Entry<T["event"]>[],
 *   actions: ReturnType<typeof createActions>}} Context
 */

/**
 * @template [E=GameTypes["event"]]
 * @typedef {object} Viewport The part of the chart on screen, and the animation in progress.
 * @property {Rect} visible
 * @property {number} scale
 * @property {{entries: Entry<E>[], elapsed: number} | null} playback
 */

/**
 * @typedef {{text: string, note?: string, urgent?: boolean, buttons?: Child,
 *   isMeeting?: boolean}} PromptContent what the prompt bar says
 */

/**
 * @typedef {object} ChartInput What touching the chart does.
 * @property {(point: Point) => void} [tap] without one, a tap goes to what was tapped
 * @property {(points: Point[]) => void} [stroke] with one, a drag draws instead of moving the chart
 * @property {(point: Point) => boolean} [canGrab] where a stroke may begin, if not everywhere
 * @property {(points: Point[]) => void} [onStrokeMove] called each time that the stroke grows
 */

/**
 * @typedef {object} Game What a game's `index.js` exports, with the defaults of `game/load.js`.
 * @property {(view: View, viewport: Viewport, context: Context | null) => Child} layers
 *   with no context, a picture that cannot be played on
 * @property {(context: Context) => Child} sheet the ships' sheets
 * @property {(context: Context) => string[] | undefined} describeChart the chart in words, a sentence to a
 *   line, or undefined while its script is on the way: the weather, the chosen ship, then each other ship's
 *   range and bearing from her, heading and state
 * @property {(context: Context) => Child} orders the form that edits the draft
 * @property {(context: Context) => boolean} hasOrders whether we have anything to order in this step
 * @property {(view: View, seat: SeatView) => Command} freshDraft the command that a step starts with
 * @property {(edited: Command, fresh: Command, samePosts: boolean) => Command} updateDraft
 *   fits an edited draft to a new view
 * @property {(context: Context) => string | null} warning for the prompt
 * @property {(context: Context) => Rect | null} closeUpBounds what a close-up stays on from step to step
 * @property {(view: View) => Rect} bounds the part of the chart that the camera keeps in sight
 * @property {(view: View) => Weather} weather
 * @property {(view: View) => string} stepName
 * @property {(entries: Entry[]) => number} duration of their animation, in milliseconds
 * @property {(log: Entry[]) => Entry[]} replayEntries the entries that Replay shows
 * @property {(log: Entry[]) => Entry[]} headlines for a screen on which the log is out of sight
 * @property {(context: Context, event: KeyboardEvent) => void} onKey takes the keys that the table leaves
 * @property {(command: Command, view: View, seat: SeatView) => Command} [adviceToDraft] turns an
 *   advised order into a draft
 * @property {boolean} [HAS_BATTLES] it can pause for one
 * @property {string[]} KEPT_ON_REWIND the fields of `ui.own` that are kept through a rewind
 * @property {boolean} [MOVES_IN_SEQUENCE] ships move one at a time, and are seen to
 * @property {(context: Context) => PromptContent | null} [promptContent] in place of the usual one
 * @property {(command: Command, view: View) => string | null} [sealQuestion] what to ask before
 *   sealing an order that cannot be undone
 * @property {(context: Context) => string} [sealLabel] for the main button
 * @property {(context: Context) => ChartInput | null} [chartInput] what touching the chart does
 * @property {() => Promise<{TERMS: import("./glossary/finder.js").Term[]}>} [glossary] fetches its sea terms
 * @property {(context: Context) => boolean} [needsTallPanel] the orders matter more than the chart just now
 * @property {(context: Context) => Child} [overlay] controls that lie on the chart
 * @property {(point: Point) => number[]} spotAt the coordinates that an overrule gives a place by
 * @property {(spot: number[]) => Point} pointOf
 * @property {{write: (spot: number[]) => string, read: (text: string) => number[] | null}} [SPOT_NAMES]
 *   where the chart prints names for its places
 * @property {string} [TRACKS_LEGEND] for a report
 * @property {(view: View, point: Point, chosen?: string) => {piece: string, key: string} | null} pieceAt
 *   where several share the place, the one after `chosen`
 * @property {(view: View, log: Entry[], scale: number) => {layer: Child, points: Point[]}} [tracks]
 *   for a report, if its `layers` do not show them
 * @property {(view: View) => boolean} hidesReadiness no side is told whether another has answered
 * @property {string} TURN what a turn is called
 * @property {number} PING_UNIT the length on the chart of one unit of a ping
 * @property {[string, string][]} KEYS the game's keys and what they do, for the help
 * @property {string[]} HOW_TO_PLAY
 * @property {{length: number, name: (count: number) => string}} UNIT the scale bar's unit
 */

export {};
