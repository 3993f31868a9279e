/** The table page's own types, and its contract with a game. The server's are in `#types/`. */

/** @import {Event, Fate, Meeting, Rule, View as GameView} from "#types/core" */
/** @import {AnyCommand, BattleForms, ControlForms, Dismissed, Links, Pointed, Presence, Progress, ProposedFate, Role, RoomView, SeatView, You} from "#types/table" */
/** @import {Camera} from "../chart/camera.js" */
/** @import {Point, Rect} from "../chart/geometry.js" */
/** @import {Weather} from "../chart/rose.js" */
/** @import {Child} from "../lib/dom.js" */
/** @import {createActions} from "./actions.js" */
/** @import {Term} from "./glossary/finder.js" */
/** @import {UnsavedNotes} from "./state/notes.js" */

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
 * A command with the verb `K`. The fields of a table's own command are checked.
 * @template {string} K
 * @typedef {{do: K} & (K extends AnyCommand["do"] ? Extract<AnyCommand, {do: K}> : Command)}
 *   CommandOf
 */

/**
 * @typedef {{do: string, [field: string]: any}} Command A table's command, or any game's order.
 * @typedef {{ok: boolean, error?: string, rule?: Rule, subject?: string, retry?: boolean,
 *   [field: string]: any}} Answer The server's answer to a command or a preview.
 * @typedef {Pointed & {key: number}} Ping A mark that someone has put on the chart for a moment.
 * @typedef {{number: number, name: string, role: Role}} HeldSeat A seat that this browser holds.
 * @typedef {{pieces: Record<string, ControlForms>, piece: string, key: string,
 *   changes: Record<string, unknown>, aside?: Record<string, Record<string, unknown>>}} Overruling
 *   The open overrule form. `piece` names a GM control, and an empty `key` is for adding something
 *   new. `aside` holds the unsent changes to others.
 */

/**
 * A message from the server's socket.
 * @typedef {{type: "state", you: You, view: View, log: Entry[], more?: boolean}
 *   | {type: "update", rev: number, view: object, log: Entry[], more?: boolean}
 *   | ({type: "private"} & Entry) | ({type: "result"} & Answer) | {type: "pong"}
 *   | Presence | Pointed | Dismissed} Frame
 */

/**
 * @typedef {object} Campaign What the GM has chosen so far for a battle on a voyage.
 * @property {Record<string, BattleForms>} games
 * @property {string} ruleset The game that the battle is to be fought in.
 * @property {string} [craft] The craft whose sheet is open.
 * @property {number} [meeting] The chosen meeting's index in `view.meetings`.
 * @property {string[]} [leftOut] The ships that are not to fight.
 * @property {string} [wind]
 * @property {boolean} [commands] Whether the GM commands the ships that have no side.
 */

/**
 * @template [C=Command]
 * @typedef {object} Draft Orders that are being written.
 * @property {string} key The seat and the step that it is for.
 * @property {string} posts The posts that the seat held when it was written.
 * @property {C} command
 * @property {C[]} history What Undo goes back through. It is empty if there is nothing new to seal.
 * @property {string} [dice] The hash of the dice key, which a rewind changes.
 * @property {boolean} [isSent] Whether the step was answered after the last edit.
 */

/**
 * @template {GameTypes} [T=GameTypes]
 * @typedef {object} Ui The state that only this page has.
 * @property {"connecting" | "open" | "lost" | "refused"} connection
 * @property {Dismissed["cause"] | null} closeReason Why the server closed the socket for good.
 * @property {"orders" | "sheet" | "log" | null} tab The open tab of a phone's panel, which is
 *   folded away when this is null.
 * @property {"invite" | "table" | "people" | "scenes" | "gm" | "help" | "battle" | "sheets" |
 *   "outcome" | "relinked" | null} dialog
 * @property {string | null} chosen The ship whose sheet is shown.
 * @property {string | null} ordering The ship whose orders are shown.
 * @property {string} chat The chat line that is being typed.
 * @property {string | null} recipientKey Who is sent our chat, dice and pings, once that is chosen.
 * @property {UnsavedNotes | null} notes The GM's notes, until they are saved.
 * @property {T["own"]} own The game's own state. It is kept across a reload, so it must be JSON.
 * @property {Record<string, any>} typed What has been entered in other forms, by the field's name.
 * @property {Point[] | null} stroke The line that is being drawn on the chart.
 * @property {{plan: any, over: Answer | null, lifted?: boolean} | null} sketch What the stroke
 *   would do. It is shown in place of the preview that it was drawn `over`.
 * @property {boolean} isPinging Whether the next tap on the chart is a ping.
 * @property {string | null} dismissedEnding The step whose result has been hidden.
 * @property {Ping[]} pings
 * @property {{turn: number, view: View} | null} missed A turn that we missed, while it is replayed.
 * @property {{step: string, why: string, drafted?: Command} | null} advice The computer's advice.
 *   `why` is empty until it has arrived.
 * @property {string | null} nudge The notice that someone has nudged us.
 * @property {boolean} knowsTableIsFull Whether the warning of its size has been dismissed.
 * @property {string | null} lapse The notice that our time ran out, or that we were skipped.
 * @property {string | null} dropped The notice that the orders we were writing were not used.
 * @property {{entries: Entry<T["event"]>[], since: number} | null} playback The running animation.
 * @property {Pick<Answer, "error" | "rule"> & {form?: string} | null} notice The latest refusal.
 * @property {{key: number, text: string}[]} announcements What screen readers are to say.
 * @property {boolean} isDescriptionOpen Whether the chart in words is unfolded.
 * @property {boolean} shouldReadDescription Whether the chart in words has yet to be read out.
 * @property {boolean | null} resized Whether a phone's panel was tall when the user resized it, or
 *   null if they have not.
 * @property {number} logRead The number of the last entry that was seen in the log's tab.
 * @property {boolean} sealing Whether sealed orders await the server's answer.
 * @property {{text: string, command: Command} | null} sealQuestion An order that awaits a yes.
 * @property {HeldSeat | null} curtain The seat that a shared screen is being passed to.
 * @property {string | null} viewingAs The audience whose view the GM is shown.
 * @property {number | null} actingFor The seat whose orders the GM is giving.
 * @property {Overruling | null} overruling
 * @property {Campaign | null} campaign
 * @property {Record<string, Fate>} fates The fates that the GM has changed in a battle's outcome.
 * @property {{id: string, title: string}[]} scenarios The shipped scenarios, once they are fetched.
 * @property {string | null} confirming The key of the `confirmButton` that awaits a second press.
 * @property {boolean} logIsWhole Whether the log has no earlier entries to fetch.
 * @property {Links | null} links The links that this seat may give out, once they are fetched.
 * @property {string | null} shownLink The link that is shown in full.
 * @property {string | null} copied The link that was last copied.
 * @property {Record<number, Answer>} madeLinks By seat, the answer to our last `relink_seat`.
 * @property {{made: Answer, links: Links | null} | null} newLink The new link that is on show. It
 *   has no `links` if they could not be fetched.
 * @property {{bell: boolean, notify: boolean, sound?: boolean}} alerts
 * @property {boolean} shortcuts Whether a single letter, digit or sign acts as a shortcut.
 */

/**
 * @template {GameTypes} [T=GameTypes]
 * @typedef {object} State All that the store holds.
 * @property {You | null} you
 * @property {View<T["view"]> | null} view
 * @property {Entry<T["event"]>[]} log
 * @property {Entry[]} whispers
 * @property {Omit<Presence, "type">} presence
 * @property {Draft<T["command"]> | null} draft
 * @property {(Answer & T["preview"]) | null} preview The preview of the draft's last legal form.
 * @property {Answer | null} fault Why the draft is illegal, if it is.
 * @property {Ui<T>} ui
 */

/**
 * What every part of the page is drawn from. `log` holds this scene's entries, and `wholeLog`
 * holds every scene's.
 * @template {GameTypes} [T=GameTypes]
 * @typedef {Omit<State<T>, "you" | "view"> & {you: You, view: View<T["view"]>, game: Game,
 *   camera: Camera, held: HeldSeat[], chartInput?: ChartInput | null,
 *   wholeLog: Entry<T["event"]>[], actions: ReturnType<typeof createActions>}} Context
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
 *   isMeeting?: boolean}} PromptContent What the prompt bar says and offers.
 */

/**
 * @typedef {object} ChartInput What touching the chart does.
 * @property {(point: Point) => void} [tap] Take a tap. Without it, a tap goes to what was tapped.
 * @property {(points: Point[]) => void} [stroke] Take a finished stroke. With it, a drag draws and
 *   does not move the chart.
 * @property {(point: Point) => boolean} [canGrab] Return whether a stroke may begin at a point.
 *   Without it, one may begin anywhere.
 * @property {(points: Point[]) => void} [onStrokeMove] Take the stroke each time that it grows.
 */

/**
 * @typedef {object} Game What a game's `index.js` exports, with the defaults of `game/load.js`.
 * @property {(view: View, viewport: Viewport, context: Context | null) => Child} layers
 *   Draw the chart. With no context, it is a picture that cannot be played on.
 * @property {(context: Context) => Child} sheet Draw the ships' sheets.
 * @property {(context: Context) => string[] | undefined} describeChart Return the chart in words,
 *   or undefined while its script loads. Each line is a sentence: the weather, the chosen ship,
 *   and then each other ship's range and bearing from her, heading and state.
 * @property {(context: Context) => Child} orders Draw the form that edits the draft.
 * @property {(context: Context) => boolean} hasOrders Return whether we have orders to give now.
 * @property {(view: View, seat: SeatView) => Command} freshDraft Return a step's first draft.
 * @property {(edited: Command, fresh: Command, samePosts: boolean) => Command} updateDraft
 *   Return an edited draft, fitted to a new view.
 * @property {(context: Context) => string | null} warning Return a warning for the prompt bar.
 * @property {(context: Context) => Rect | null} closeUpBounds Return what a close-up stays on from
 *   step to step.
 * @property {(view: View) => Rect} bounds Return the part of the chart to keep in sight.
 * @property {(view: View) => Weather} weather
 * @property {(view: View) => string} stepName Return the step's name, for the header.
 * @property {(entries: Entry[]) => number} duration Return how long they animate for, in ms.
 * @property {(log: Entry[]) => Entry[]} replayEntries Return the entries that Replay shows.
 * @property {(log: Entry[]) => Entry[]} headlines Return the entries to show on the chart of a
 *   screen whose log is out of sight.
 * @property {(context: Context, event: KeyboardEvent) => void} onKey Handle a key that the table
 *   does not use.
 * @property {(command: Command, view: View, seat: SeatView) => Command} [adviceToDraft] Return an
 *   advised order as a draft.
 * @property {boolean} [HAS_BATTLES] Whether the game can pause for a battle.
 * @property {string[]} KEPT_ON_REWIND The fields of `ui.own` that are kept through a rewind.
 * @property {boolean} [MOVES_IN_SEQUENCE] Whether ships move one at a time, in everyone's sight.
 * @property {(context: Context) => PromptContent | null} [promptContent] Return a prompt to show in
 *   place of the usual one.
 * @property {(command: Command, view: View) => string | null} [sealQuestion] Return what to ask
 *   before sealing an order that cannot be undone.
 * @property {(context: Context) => string} [sealLabel] Return the main button's label.
 * @property {(context: Context) => ChartInput | null} [chartInput] Return what a touch does.
 * @property {() => Promise<{TERMS: Term[]}>} [glossary] Fetch the game's sea terms.
 * @property {(context: Context) => boolean} [needsTallPanel] Return whether the orders matter more
 *   than the chart just now.
 * @property {(context: Context) => Child} [overlay] Draw the controls that lie on the chart.
 * @property {(point: Point) => number[]} spotAt Return a point in the game's own coordinates.
 * @property {(spot: number[]) => Point} pointOf Return the point at the game's own coordinates.
 * @property {{write: (spot: number[]) => string, read: (text: string) => number[] | null}}
 *   [SPOT_NAMES] How places are named, if the chart prints names for them.
 * @property {string} [TRACKS_LEGEND] What a report says of its tracks.
 * @property {(view: View, point: Point, chosen?: string) => {piece: string, key: string} | null}
 *   pieceAt Return what the GM can overrule at a point. Of several, it is the one after `chosen`.
 * @property {(view: View, log: Entry[], scale: number) => {layer: Child, points: Point[]}} [tracks]
 *   Draw the ships' tracks for a report, if `layers` does not show them.
 * @property {(view: View) => boolean} hidesReadiness Return whether a side must not be told that
 *   another has answered.
 * @property {string} TURN What a turn is called.
 * @property {number} PING_UNIT The length on the chart of one unit of a ping.
 * @property {[string, string][]} KEYS The game's keys and what they do, for the help.
 * @property {string[]} HOW_TO_PLAY The steps of play, for the help.
 * @property {{length: number, name: (count: number) => string}} UNIT The scale bar's unit.
 */

export {};
