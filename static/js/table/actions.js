/** The actions that the table's panels and a game's scripts call, as `context.actions`. */

/** @import {BattleForms, SeatView} from "#types/table" */
/** @import {Point} from "../chart/geometry.js" */
/** @import {Connection} from "./connection/connection.js" */
/** @import {Drafts} from "./state/drafts.js" */
/** @import {SharedScreen} from "./state/shared-screen.js" */
/** @import {Store} from "./state/store.js" */
/** @import {Answer, Command, CommandOf, Entry, Game, HeldSeat, Overruling, Ui, View} from "./types.js" */
import { reducedMotion } from "../chart/camera.js";
import { sceneEntries, sinceFreshStart } from "../game/log.js";
import { localStore } from "../lib/storage.js";
import { Chat } from "./state/chat.js";
import { NotesEditor } from "./state/notes.js";
import { SavedForms } from "./state/saved-forms.js";

const LONGEST_QUEUE_MS = 4000;
const NOT_FOUND = 404;

/** Return the table's actions, and restore the chat line and the notes of the seat on screen.
 * @param {Store} store @param {Connection} connection @param {Drafts} drafts @param {Game} game
 * @param {SharedScreen} sharedScreen */
export function createActions(store, connection, drafts, game, sharedScreen) {
  const forms = new SavedForms(store, connection, game);
  const chat = new Chat(store, connection);
  const notes = new NotesEditor(store, connection);
  chat.restore();
  notes.restore();

  /** Send a command, show any refusal, and return whether it was accepted.
   * @template {string} K
   * @param {CommandOf<K>} command @param {string} [form] names the form that it came from */
  async function send(command, form) {
    const answer = await drafts.send(command);
    store.setUi({ notice: answer.ok ? null : { ...answer, form } });
    if (answer.token) await showNewLink(answer);
    return answer.ok;
  }

  /** Show the link that a `relink_seat` made, with its QR code if that can be fetched.
   * @param {Answer} made */
  async function showNewLink(made) {
    const madeBy = connection.seat;
    store.setUi({ madeLinks: { ...store.state.ui.madeLinks, [made.seat]: made }, notice: null });
    let isExpired = false;
    const links = await connection.get("links", { relink: made.id }).catch((error) => {
      isExpired = error.cause === NOT_FOUND;
      return null;
    });
    const { [made.seat]: latest, ...others } = store.state.ui.madeLinks;
    if (connection.seat !== madeBy || latest !== made) return;

    if (isExpired)
      store.setUi({ madeLinks: others, notice: { error: "That link no longer works." } });
    else
      store.setUi({ dialog: "relinked", newLink: { made, links }, copied: null, shownLink: null });
  }

  /** Fetch the computer's advice, and make it the draft. Undo takes it back. */
  async function requestAdvice() {
    const step = store.state.view?.step ?? "";
    const pending = { step, why: "" };
    store.setUi({ advice: pending, missed: null });
    const { command, why } = (await get("advice")) ?? {};
    const { view, you, ui } = store.state;
    // It may have been put away, or the orders sealed, or the screen passed to a rival.
    if (ui.advice !== pending) return;
    if (!command || !view || !you || view.step !== step) return store.setUi({ advice: null });

    const { step: _, ...order } = command;
    const drafted = game.adviceToDraft?.(order, view, view.seats[you.seat]) ?? order;
    drafts.edit(drafted);
    store.setUi({ advice: { step, why, drafted }, playback: null });
    store.announce(why);
  }

  /** @param {Entry[]} entries */
  function startAnimation(entries) {
    const playback = { entries, since: performance.now() };
    if (game.duration(entries)) store.setUi({ playback, missed: null });
  }

  /** Animate entries. Where ships move one at a time, the one that is moving finishes first, unless
   * that would take too long.
   * @param {Entry[]} entries */
  function queueAnimation(entries) {
    const playing = game.MOVES_IN_SEQUENCE && !store.state.ui.missed && store.state.ui.playback;
    const left = playing && game.duration(playing.entries) - (performance.now() - playing.since);
    if (playing && left && left > 0 && left < LONGEST_QUEUE_MS) {
      store.setUi({ playback: { ...playing, entries: [...playing.entries, ...entries] } });
    } else {
      startAnimation(entries);
    }
  }

  /** @param {string} path @param {Record<string, string>} [query] */
  function get(path, query) {
    return connection
      .get(path, query)
      .catch((error) => store.setUi({ notice: { error: error.message } }));
  }

  /** Fetch the GM controls' present values again, and keep what the GM has typed.
   * @param {boolean} [toNewest] turn to a piece that has been added */
  async function refreshGmControls(toNewest = false) {
    const known = store.state.ui.overruling?.pieces;
    const { pieces } = (await get("pieces")) ?? {};
    const form = store.state.ui.overruling;
    if (!pieces || !form) return;

    const isNew = (/** @type {string} */ key) => !(key in (known?.[form.piece].present ?? {}));
    const added = toNewest && Object.keys(pieces[form.piece].present).find(isNew);
    const fresh = overruleFormFor(pieces, form.piece, added || form.key);
    const changes = fresh.key === form.key ? form.changes : {};
    store.setUi({ overruling: { ...fresh, changes, aside: form.aside } });
  }

  /** Change whose view is shown, and clear what belonged to the last one.
   * @param {Partial<Ui>} changes */
  function switchViewpoint(changes) {
    forms.close();
    store.setUi({ ...changes, playback: null, pings: [] });
    store.setUi({ missed: null, advice: null, announcements: [] });
  }

  return {
    send,
    showNewLink,
    chat,
    notes,
    /** Change some fields of `ui`. @param {Partial<Ui>} changes */
    setUi: (changes) => store.setUi(changes),

    /** Have a screen reader say something. @param {string} text */
    announce: (text) => store.announce(text),

    /** Change some fields of `ui.own`, the game's own state. @param {object} changes */
    setOwn: (changes) => store.setUi({ own: { ...store.state.ui.own, ...changes } }),

    /** Keep what has been entered in a form, as `ui.typed[name]`.
     * @param {string} name @param {unknown} value */
    setTyped: (name, value) => store.setUi({ typed: { ...store.state.ui.typed, [name]: value } }),

    /** Show the forms that were saved for this seat, viewpoint and scene. @param {View} view */
    restoreForms: (view) => forms.restore(view),

    /** Replace the draft's command, as one step for Undo. @param {Command} command */
    edit(command) {
      store.setUi({ missed: null });
      drafts.edit(command);
    },
    requestAdvice,
    /** Ask what a command would do, without making it the draft. @param {Command} command */
    preview: (command) => connection.preview({ ...command, step: store.state.view?.step }),
    /** Fit the draft again to what has changed outside the view. */
    refreshDraft: () => drafts.refresh(),
    undo: () => drafts.undo(),
    seal: () => drafts.seal(),
    /** Seal the draft with fields that it does not keep. @param {object} more */
    sealWith: (more) => drafts.seal(more),

    /** Animate entries, unless the user has asked for less motion. @param {Entry[]} entries */
    animate: (entries) => reducedMotion.matches || queueAnimation(entries),
    /** Animate the last move again. */
    replay() {
      const { log, view } = store.state;
      if (view) startAnimation(game.replayEntries(sinceFreshStart(sceneEntries(log, view))));
    },
    skipAnimation: () => store.setUi({ playback: null, missed: null }),

    /** Ping a point of the chart, for those whom the chat goes to. @param {Point} point */
    ping({ x, y }) {
      chat.ping(x / game.PING_UNIT, y / game.PING_UNIT);
      store.setUi({ isPinging: false });
    },

    /** Show the GM the table as an audience sees it or, with null, their own view.
     * @param {string | null} audience */
    viewAs(audience) {
      switchViewpoint({ viewingAs: audience, actingFor: null });
      connection.switchSeat(connection.seat, audience);
    },

    /** Let the GM give a seat's orders, with that seat's view. @param {SeatView} seat */
    actFor({ seat, side = "" }) {
      switchViewpoint({ viewingAs: null, actingFor: seat });
      connection.switchSeat(connection.seat, side, seat);
    },

    refreshGmControls,

    /** Open the overrule form at a GM control. An open form turns to it at once, and its figures
     * are then brought up to date.
     * @param {string} [piece] @param {string} [key] @param {boolean} [wasSent] */
    async overrule(piece, key, wasSent = false) {
      const open = store.state.ui.overruling;
      if (open) {
        store.setUi({ overruling: switchControl(open, piece, key), notice: null });
        return refreshGmControls(wasSent);
      }
      const { pieces } = (await get("pieces")) ?? {};
      if (!pieces) return;
      store.setUi({ overruling: overruleFormFor(pieces, piece, key), dialog: null, tab: "orders" });
    },

    /** Open a campaign dialog, with its forms fetched afresh.
     * @param {"battle" | "sheets"} dialog */
    async openCampaign(dialog) {
      const { games } = (await get("battles")) ?? {};
      if (!games) return;
      await Promise.all(Object.entries(games).map(([id, forms]) => addOwnDesigns(id, forms)));
      const chosen = { ruleset: Object.keys(games)[0], ...store.state.ui.campaign };
      store.setUi({ dialog, campaign: { ...chosen, games } });
    },

    /** Open the dialog of scenes, and fetch the scenarios that it offers. */
    async openScenes() {
      store.setUi({ dialog: "scenes" });
      store.setUi({ scenarios: await connection.scenarios() });
    },

    /** Return the URL of one of this table's own pages.
     * @param {string} page @param {number | string} scene */
    pageUrl: (page, scene) =>
      `/t/${connection.table}/${page}?scene=${scene}&seat=${connection.seat}`,

    /** Hand a shared screen to another seat, and clear all that the last one saw.
     * @param {HeldSeat} seat */
    liftCurtain(seat) {
      store.set({ whispers: [] });
      store.set({ view: null, you: null, log: [], draft: null, preview: null, fault: null });
      forms.close();
      sharedScreen.forgetIfAlone();
      store.setUi({ curtain: null, connection: "connecting", closeReason: null });
      store.setUi({ links: null, newLink: null, madeLinks: {} });
      store.setUi({ sealing: false, notice: null, announcements: [], pings: [], playback: null });
      store.setUi({ advice: null, nudge: null, sealQuestion: null });
      store.setUi({ viewingAs: null, actingFor: null });
      connection.switchSeat(seat.number, null);
      chat.restore();
      notes.restore();
    },

    /** Open the dialog of links, and fetch them. */
    async openInvites() {
      store.setUi({ dialog: "invite", copied: null, shownLink: null });
      store.setUi({ links: (await get("links")) ?? null });
    },

    /** Fetch the page of the log before the first entry that we have. */
    async loadEarlier() {
      const [first] = store.state.log;
      const page = await get("log", { before: String(first.n) });
      if (page && !page.log.length) store.setUi({ logIsWhole: true });
      if (page && store.state.log[0] === first)
        store.set({ log: [...page.log, ...store.state.log] });
    },

    /** Change and store the choice of alerts. @param {Partial<Ui["alerts"]>} changes */
    setAlerts(changes) {
      store.setUi({ alerts: { ...store.state.ui.alerts, ...changes } });
      localStore.trySet("alerts", store.state.ui.alerts);
    },

    /** Turn single-key shortcuts on or off, and store that. @param {boolean} shortcuts */
    setShortcuts(shortcuts) {
      store.setUi({ shortcuts });
      localStore.trySet("shortcuts", shortcuts);
    },
  };
}

/** Put the designs that this browser keeps at the head of a game's stock ships.
 * @param {string} ruleset @param {BattleForms} forms */
async function addOwnDesigns(ruleset, { shipyard, stock }) {
  /** @type {{design: {name: string}}[]} */
  const designs = shipyard ? (await import(`../${ruleset}/designs/my-ships.js`)).myShips() : [];
  for (const { design } of designs.toReversed()) {
    stock.unshift({ label: `${design.name} (yours)`, name: design.name, figures: design });
  }
}

/** Return the open form, turned to a piece. The changes to the piece that it leaves are set aside
 * until it turns back, and turning to the same piece clears them.
 * @param {Overruling} open @param {string} [piece] @param {string} [key] @returns {Overruling} */
function switchControl(open, piece, key) {
  const form = overruleFormFor(open.pieces, piece, key);
  const [from, to] = [open, form].map((each) => `${each.piece} ${each.key}`);
  const { [to]: changes, ...aside } = { ...open.aside, [from]: open.changes };
  return { ...form, changes: from === to ? {} : (changes ?? {}), aside };
}

/** Return a blank overrule form for a GM control. An empty key is for a new piece.
 * @param {Overruling["pieces"]} pieces @param {string} [piece] @param {string} [key]
 * @returns {Overruling} */
function overruleFormFor(pieces, piece = Object.keys(pieces)[0], key = undefined) {
  const keys = Object.keys(pieces[piece].present);
  const chosen = key === "" || (key && keys.includes(key)) ? key : (keys[0] ?? "");
  return { pieces, piece, key: chosen, changes: {} };
}
