/** The shapes that the server sends, and that the page passes around. */

/** @import {Child} from "../dom.js" */
/** @import {Camera} from "../chart/camera.js" */
/** @import {Point, Rect} from "../chart/geometry.js" */
/** @import {Weather} from "../chart/rose.js" */
/** @import {createActions} from "./actions.js" */

/**
 * @typedef {"gm" | "player" | "spectator"} Role
 * @typedef {{do: string, [field: string]: any}} Command
 * @typedef {{id: string, title: string}} Rule
 * @typedef {{ok: boolean, error?: string, rule?: Rule, subject?: string, retry?: boolean, [field: string]: any}} Answer
 * @typedef {{seat: number, name: string, role: Role, side: string | null, audience: string}} You
 * @typedef {{seat: number, name: string, role: Role, posts: string[], side?: string,
 *   host?: boolean, blind?: boolean, lent?: string[]}} Seat `lent` is the posts that the computer holds for it
 * @typedef {{id: string, name: string, posts: Record<string, string>, ships: string[],
 *   computer?: string}} Side
 * @typedef {{seat: number, text: string, default: Command}} Prompt
 * @typedef {{name: string, title: string, description: string, value: boolean | number,
 *   least?: number, most?: number}} OptionField
 * @typedef {{seat: number, text: string, deciders: number[]}} Request
 */

/**
 * @typedef {object} View
 * @property {string} ruleset
 * @property {"lobby" | "playing" | "paused" | "over"} status
 * @property {number} turn
 * @property {string} step
 * @property {Prompt[]} prompts
 * @property {{seats: number[], computer: boolean}} waiting
 * @property {{id: string, title: string, dateline: string, briefing: string, game: string}} scenario
 * @property {Side[]} sides
 * @property {number} fewest_sides that the game can start with
 * @property {Record<string, Seat>} seats
 * @property {Record<string, Request>} requests
 * @property {{see_all: boolean, heard: boolean, delay: number}} spectators
 * @property {number} scene
 * @property {Record<string, {title: string, dateline: string, all_shown: boolean}>} past
 * @property {boolean} all_shown
 * @property {number[]} muted
 * @property {Record<string, string>} renamed spectators' new names
 * @property {boolean} archived
 * @property {{seconds: number, lapse: "default" | "computer", advice: boolean}} pace
 * @property {string} [deadline]
 * @property {{cause: "computer" | "clock", side?: string}} [stall] a fault that holds up the game
 * @property {string[]} draw_offers
 * @property {string[]} resigned
 * @property {string} [notes] the GM's
 * @property {{scene: number, title: string}} [voyage] that waits on this battle
 * @property {Meeting[]} [meetings] for the GM
 * @property {{ship: string, name: string, fate: string}[]} [outcome] proposed to the GM
 * @property {OptionField[]} options
 * @property {boolean} practice
 * @property {string} dice_hash
 * @property {any} game the game's own view
 */

/**
 * @typedef {{n: number, turn: number, at: string, kind: string, text: string, rule?: Rule,
 *   why?: string[], rolls?: {label: string, sides: number, face: number}[],
 *   secret_to?: string[], [field: string]: any}} Entry
 * @typedef {{key: number, name: string, side: string | null, to: string | null,
 *   x: number, y: number}} Pointed
 * @typedef {{url: string, qr?: string}} SharedLink
 * @typedef {{reach: "computer" | "network" | "internet", seat: SharedLink,
 *   invites: Partial<Record<Role, SharedLink>>, screen: SharedLink | null}} Links
 * @typedef {{number: number, name: string, role: Role}} HeldSeat
 */

/**
 * @typedef {{name: string, title: string, description?: string, optional?: boolean,
 *   kind: "number" | "flag" | "text" | "choice" | "numbers" | "spot",
 *   choices?: [string | number, string][]}} Field
 * @typedef {{title: string, fields: Field[], present: Record<string, Record<string, any>>,
 *   blank?: Record<string, any>, removable?: boolean}} PieceForms
 * @typedef {{pieces: Record<string, PieceForms>, piece: string, key: string,
 *   changes: Record<string, any>, aside?: Record<string, Record<string, any>>}} Overruling
 *   An empty `key` is a new piece. `aside` holds the unsent changes to other pieces.
 */

/**
 * @typedef {{id: string, name: string, craft: string, side?: string}} Vessel
 * @typedef {{ships: Vessel[], weather: string}} Meeting
 * @typedef {{title: string, winds: string[], sheets: Record<string, any>, edited: string[],
 *   stock: {label: string, figures: object}[], fields: Field[], shipyard: boolean}} BattleForms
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
 * @typedef {object} Draft Orders that are being written.
 * @property {string} key the seat and the step that it is for
 * @property {string} posts
 * @property {Command} command
 * @property {Command[]} history what Undo goes back through; empty if there is nothing to seal anew
 * @property {string} [dice] the hash of the dice key, which a rewind changes
 * @property {boolean} [isSent] the step was answered after the last edit
 */

/**
 * @typedef {object} Ui
 * @property {"connecting" | "open" | "lost" | "refused"} link
 * @property {"relinked" | "removed" | "deleted" | "renewed" | null} shutOut why the server said that it
 *   was closing the socket for good
 * @property {"orders" | "sheet" | "log" | null} tab on a phone; null is the sheet folded away
 * @property {"invite" | "table" | "people" | "scenes" | "gm" | "help" | "battle" | "sheets" |
 *   "outcome" | "relinked" | null} dialog
 * @property {string | null} chosen whose sheet is shown
 * @property {string | null} ordering whose orders are shown
 * @property {string} chat
 * @property {string | null} circle who hears our chat, dice and pings, once that has been chosen
 * @property {import("./notes.js").UnsavedNotes | null} notes the GM's, until they are saved
 * @property {any} own whatever else the game's scripts keep in mind. It is kept across a reload,
 *   so it must be plain JSON
 * @property {Record<string, any>} typed what has been entered in other forms, by the field's name
 * @property {Point[] | null} stroke that is being drawn on the chart
 * @property {{plan: any, over: Answer | null, lifted?: boolean} | null} sketch what the stroke
 *   would do, which is shown in place of the preview that it was drawn `over`
 * @property {boolean} pointing
 * @property {string | null} dismissed the step whose ending has been put away
 * @property {Pointed[]} points
 * @property {{turn: number, view: View} | null} missed a turn that is being played for us
 * @property {{step: string, why: string, drafted?: Command} | null} advice with no `why`, it is
 *   being thought of
 * @property {string | null} nudge
 * @property {string | null} lapse that our time ran out, or that we were skipped
 * @property {string | null} dropped that the orders we were writing were not used
 * @property {{entries: Entry[], since: number} | null} playback
 * @property {Pick<Answer, "error" | "rule"> & {form?: string} | null} notice a refusal
 * @property {{key: number, text: string}[]} announcements for screen readers
 * @property {boolean} inWords the account of the chart is unfolded
 * @property {boolean} aloud and it is yet to be read out
 * @property {boolean | null} resized the bottom sheet was moved by hand, from low (false) or tall (true)
 * @property {number} logRead
 * @property {boolean} sealing
 * @property {{text: string, command: Command} | null} sealQuestion an order that awaits a yes
 * @property {HeldSeat | null} curtain
 * @property {string | null} lookingThrough
 * @property {number | null} actingFor the seat whose orders the GM is giving
 * @property {Overruling | null} overruling
 * @property {Campaign | null} campaign
 * @property {Record<string, string>} fates where the GM differs from the proposed outcome
 * @property {{id: string, title: string}[]} scenarios
 * @property {string | null} confirming the grave command that waits for a second press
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
 * @typedef {object} State
 * @property {You | null} you
 * @property {View | null} view
 * @property {Entry[]} log
 * @property {Entry[]} whispers
 * @property {{seats: number[], spectators: number}} presence
 * @property {Draft | null} draft
 * @property {Answer | null} preview the draft's last legal form, as the server judged it
 * @property {Answer | null} fault why the draft is illegal, if it is
 * @property {Ui} ui
 */

/**
 * What every part of the page is a function of. `log` holds this scene's entries, and `wholeLog`
 * every scene's.
 * @typedef {State & {you: You, view: View, game: Game, camera: Camera, held: HeldSeat[],
 *   hand?: Hand | null, wholeLog: Entry[],
 *   act: ReturnType<typeof createActions>}} Context
 */

/**
 * @typedef {object} Lens How the chart is being looked at.
 * @property {Rect} visible
 * @property {number} scale
 * @property {{entries: Entry[], elapsed: number} | null} playback
 */

/**
 * @typedef {{text: string, note?: string, urgent?: boolean, buttons?: Child,
 *   isMeeting?: boolean}} Call what the prompt bar says
 */

/**
 * @typedef {object} Hand What touching the chart does.
 * @property {(point: Point) => void} [tap] without one, a tap goes to what was tapped
 * @property {(points: Point[]) => void} [stroke] with one, a drag draws instead of moving the chart
 * @property {(point: Point) => boolean} [grabs] where a stroke may begin, if not everywhere
 * @property {(points: Point[]) => void} [trace] told of the stroke as it grows
 */

/**
 * @typedef {object} Game What a game's `index.js` exports, with the defaults of `games.js`.
 * @property {(view: View, lens: Lens, context: Context | null) => Child} layers
 *   with no context, a picture that cannot be played on
 * @property {(context: Context) => Child} sheet
 * @property {(context: Context) => string[] | undefined} account the chart in words, a sentence to a
 *   line, or undefined while its script is on the way: the weather, the chosen ship, then each other ship's
 *   range and bearing from her, heading and state
 * @property {(context: Context) => Child} orders
 * @property {(context: Context) => boolean} hasOrders whether we have anything to order in this step
 * @property {(view: View, seat: Seat) => Command} freshDraft
 * @property {(edited: Command, fresh: Command, samePosts: boolean) => Command} refitDraft to a new view
 * @property {(context: Context) => string | null} warning for the prompt
 * @property {(context: Context) => Rect | null} focus what a close-up stays on from step to step
 * @property {(view: View) => Rect} bounds
 * @property {(view: View) => Weather} weather
 * @property {(view: View) => string} stepName
 * @property {(entries: Entry[]) => number} duration of their animation, in milliseconds
 * @property {(log: Entry[]) => Entry[]} latestScene the entries that Replay shows
 * @property {(log: Entry[]) => Entry[]} headlines for a screen on which the log is out of sight
 * @property {(context: Context, event: KeyboardEvent) => void} onKey
 * @property {(command: Command, view: View, seat: Seat) => Command} [asDraft] of an advised order
 * @property {boolean} [HAS_BATTLES] it can pause for one
 * @property {string[]} LASTING_FORMS the fields of `ui.own` that are kept through a rewind
 * @property {boolean} [IN_SEQUENCE] ships move one at a time, and are seen to
 * @property {(context: Context) => Call | null} [call] in place of the usual one
 * @property {(command: Command, view: View) => string | null} [sealQuestion] what to ask before
 *   sealing an order that cannot be undone
 * @property {(context: Context) => string} [sealName] for the main button
 * @property {(context: Context) => Hand | null} [hand]
 * @property {() => Promise<{TERMS: import("../terms/finding.js").Term[]}>} [glossary] fetches its sea terms
 * @property {(context: Context) => boolean} [wantsRoom] the orders matter more than the chart just now
 * @property {(context: Context) => Child} [overlay] controls that lie on the chart
 * @property {(point: Point) => number[]} spotAt the coordinates that an overrule gives a place by
 * @property {(spot: number[]) => Point} pointOf
 * @property {{write: (spot: number[]) => string, read: (text: string) => number[] | null}} [SPOT_NAMES]
 *   where the chart prints names for its places
 * @property {string} [TRACKS_KEY] for a report
 * @property {(view: View, point: Point, chosen?: string) => {piece: string, key: string} | null} pieceAt
 *   where several share the place, the one after `chosen`
 * @property {(view: View, log: Entry[], scale: number) => {layer: Child, points: Point[]}} [tracks]
 *   for a report, if its `layers` do not show them
 * @property {(view: View) => boolean} sidesApart no side is told whether another has answered
 * @property {string} TURN what a turn is called
 * @property {number} PING_UNIT the length on the chart of one unit of a ping
 * @property {[string, string][]} KEYS
 * @property {string[]} HOW_TO_PLAY
 * @property {{length: number, name: (count: number) => string}} UNIT
 */

export {};
