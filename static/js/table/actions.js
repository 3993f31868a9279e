/** What the parts of the page can do. */

/** @import {Point} from "../chart/geometry.js" */
/** @import {Drafts} from "./drafts.js" */
/** @import {Link} from "./link.js" */
/** @import {SharedScreen} from "./shared-screen.js" */
/** @import {Store} from "./store.js" */
/** @import {Answer, BattleForms, Command, Entry, Game, HeldSeat, Overruling, Seat, Ui, View} from "./types.js" */
import { stillness } from "../chart/camera.js";
import { forGood } from "../memory.js";
import { KeptForms } from "./kept-forms.js";
import { Notes } from "./notes.js";
import { ofScene, recent } from "./recent.js";
import { Talk } from "./talk.js";

const LONGEST_QUEUE_MS = 4000;
const NOT_FOUND = 404;

/** @param {Store} store @param {Link} link @param {Drafts} drafts @param {Game} game
 * @param {SharedScreen} sharing */
export function createActions(store, link, drafts, game, sharing) {
  const forms = new KeptForms(store, link, game);
  const talk = new Talk(store, link);
  const notes = new Notes(store, link);
  talk.open();
  notes.open();

  /** Send a command, show any refusal, and return whether it was accepted.
   * @param {Command} command @param {string} [form] names the form that it came from */
  async function send(command, form) {
    const answer = await drafts.send(command);
    store.setUi({ notice: answer.ok ? null : { ...answer, form } });
    if (answer.token) await showNewLink(answer);
    return answer.ok;
  }

  /** Show the link that a `relink_seat` made, with its QR code if that can be fetched.
   * @param {Answer} made */
  async function showNewLink(made) {
    const asker = link.seat;
    store.setUi({ madeLinks: { ...store.state.ui.madeLinks, [made.seat]: made }, notice: null });
    let isDead = false;
    const links = await link.get("links", { relink: made.id }).catch((error) => {
      isDead = error.cause === NOT_FOUND;
      return null;
    });
    const { [made.seat]: latest, ...others } = store.state.ui.madeLinks;
    if (link.seat !== asker || latest !== made) return;

    if (isDead) store.setUi({ madeLinks: others, notice: { error: "That link no longer works." } });
    else
      store.setUi({ dialog: "relinked", newLink: { made, links }, copied: null, shownLink: null });
  }

  /** It becomes the draft, which Undo takes back. */
  async function advise() {
    const step = store.state.view?.step ?? "";
    const thinking = { step, why: "" };
    store.setUi({ advice: thinking, missed: null });
    const { command, why } = (await get("advice")) ?? {};
    const { view, you, ui } = store.state;
    // It may have been put away, or the orders sealed, or the screen passed to a rival.
    if (ui.advice !== thinking) return;
    if (!command || !view || !you || view.step !== step) return store.setUi({ advice: null });

    const { step: _, ...order } = command;
    const drafted = game.asDraft?.(order, view, view.seats[you.seat]) ?? order;
    drafts.edit(drafted);
    store.setUi({ advice: { step, why, drafted }, playback: null });
    store.announce(why);
  }

  /** @param {Entry[]} entries */
  function play(entries) {
    const playback = { entries, since: performance.now() };
    if (game.duration(entries)) store.setUi({ playback, missed: null });
  }

  /** Where ships move one at a time, each is seen to finish, unless that would keep us long.
   * @param {Entry[]} entries */
  function playNext(entries) {
    const playing = game.IN_SEQUENCE && !store.state.ui.missed && store.state.ui.playback;
    const left = playing && game.duration(playing.entries) - (performance.now() - playing.since);
    if (playing && left && left > 0 && left < LONGEST_QUEUE_MS) {
      store.setUi({ playback: { ...playing, entries: [...playing.entries, ...entries] } });
    } else {
      play(entries);
    }
  }

  /** @param {string} path @param {Record<string, string>} [query] */
  function get(path, query) {
    return link
      .get(path, query)
      .catch((error) => store.setUi({ notice: { error: error.message } }));
  }

  /** What the GM has typed is kept. @param {boolean} [toNewest] turn to a piece that has been added */
  async function refreshPieces(toNewest = false) {
    const known = store.state.ui.overruling?.pieces;
    const { pieces } = (await get("pieces")) ?? {};
    const form = store.state.ui.overruling;
    if (!pieces || !form) return;

    const isNew = (/** @type {string} */ key) => !(key in (known?.[form.piece].present ?? {}));
    const added = toNewest && Object.keys(pieces[form.piece].present).find(isNew);
    const fresh = formFor(pieces, form.piece, added || form.key);
    const changes = fresh.key === form.key ? form.changes : {};
    store.setUi({ overruling: { ...fresh, changes, aside: form.aside } });
  }

  /** @param {Partial<Ui>} changes */
  function changeEyes(changes) {
    forms.close();
    store.setUi({ ...changes, playback: null, points: [] });
    store.setUi({ missed: null, advice: null, announcements: [] });
  }

  return {
    send,
    showNewLink,
    talk,
    notes,
    /** @param {Partial<Ui>} changes */
    ui: (changes) => store.setUi(changes),

    /** To a screen reader. @param {string} text */
    announce: (text) => store.announce(text),

    /** @param {object} changes */
    own: (changes) => store.setUi({ own: { ...store.state.ui.own, ...changes } }),

    /** Keep what has been entered in a form, as `ui.typed[name]`.
     * @param {string} name @param {unknown} value */
    keep: (name, value) => store.setUi({ typed: { ...store.state.ui.typed, [name]: value } }),

    /** @param {View} view */
    openForms: (view) => forms.open(view),

    /** @param {Command} command */
    edit(command) {
      store.setUi({ missed: null });
      drafts.edit(command);
    },
    advise,
    /** What a command would do, without making it the draft. @param {Command} command */
    ask: (command) => link.preview({ ...command, step: store.state.view?.step }),
    /** Fit the draft again to what has changed outside the view. */
    refit: () => drafts.refresh(),
    undo: () => drafts.undo(),
    seal: () => drafts.seal(),
    /** Seal the draft with fields that it does not keep. @param {object} more */
    sealWith: (more) => drafts.seal(more),

    /** @param {Entry[]} entries */
    show: (entries) => stillness.matches || playNext(entries),
    replay() {
      const { log, view } = store.state;
      if (view) play(game.latestScene(recent(ofScene(log, view))));
    },
    skip: () => store.setUi({ playback: null, missed: null }),

    /** @param {Point} point */
    point({ x, y }) {
      talk.point(x / game.PING_UNIT, y / game.PING_UNIT);
      store.setUi({ pointing: false });
    },

    /** @param {string | null} audience */
    lookThrough(audience) {
      changeEyes({ lookingThrough: audience, actingFor: null });
      link.become(link.seat, audience);
    },

    /** @param {Seat} seat */
    actFor({ seat, side = "" }) {
      changeEyes({ lookingThrough: null, actingFor: seat });
      link.become(link.seat, side, seat);
    },

    refreshPieces,

    /** An open form turns to the piece at once, and its figures are then brought up to date.
     * @param {string} [piece] @param {string} [key] @param {boolean} [wasSent] */
    async overrule(piece, key, wasSent = false) {
      const open = store.state.ui.overruling;
      if (open) {
        store.setUi({ overruling: turnedTo(open, piece, key), notice: null });
        return refreshPieces(wasSent);
      }
      const { pieces } = (await get("pieces")) ?? {};
      if (pieces)
        store.setUi({ overruling: formFor(pieces, piece, key), dialog: null, tab: "orders" });
    },

    /** Their forms are fetched afresh each time. @param {"battle" | "sheets"} dialog */
    async openCampaign(dialog) {
      const { games } = (await get("battles")) ?? {};
      if (!games) return;
      await Promise.all(Object.entries(games).map(([id, forms]) => addOwnDesigns(id, forms)));
      const chosen = { ruleset: Object.keys(games)[0], ...store.state.ui.campaign };
      store.setUi({ dialog, campaign: { ...chosen, games } });
    },

    async openScenes() {
      store.setUi({ dialog: "scenes" });
      store.setUi({ scenarios: await link.scenarios() });
    },

    /** The address of one of this table's own pages. @param {string} page @param {number | string} scene */
    pageOf: (page, scene) => `/t/${link.table}/${page}?scene=${scene}&seat=${link.seat}`,

    /** @param {HeldSeat} seat */
    liftCurtain(seat) {
      store.set({ whispers: [] });
      store.set({ view: null, you: null, log: [], draft: null, preview: null, fault: null });
      forms.close();
      sharing.forgetIfAlone();
      store.setUi({ curtain: null, link: "connecting", shutOut: null });
      store.setUi({ links: null, newLink: null, madeLinks: {} });
      store.setUi({ sealing: false, notice: null, announcements: [], points: [], playback: null });
      store.setUi({ advice: null, nudge: null, sealQuestion: null });
      store.setUi({ lookingThrough: null, actingFor: null });
      link.become(seat.number, null);
      talk.open();
      notes.open();
    },

    async openInvites() {
      store.setUi({ dialog: "invite", copied: null, shownLink: null });
      store.setUi({ links: (await get("links")) ?? null });
    },

    async loadEarlier() {
      const [first] = store.state.log;
      const page = await get("log", { before: String(first.n) });
      if (page && !page.log.length) store.setUi({ logIsWhole: true });
      if (page && store.state.log[0] === first)
        store.set({ log: [...page.log, ...store.state.log] });
    },

    /** @param {Partial<Ui["alerts"]>} changes */
    setAlerts(changes) {
      store.setUi({ alerts: { ...store.state.ui.alerts, ...changes } });
      forGood.trySet("alerts", store.state.ui.alerts);
    },

    /** @param {boolean} shortcuts */
    setShortcuts(shortcuts) {
      store.setUi({ shortcuts });
      forGood.trySet("shortcuts", shortcuts);
    },
  };
}

/** @param {string} ruleset @param {BattleForms} forms */
async function addOwnDesigns(ruleset, { shipyard, stock }) {
  /** @type {{design: {name: string}}[]} */
  const kept = shipyard ? (await import(`../${ruleset}/my-ships.js`)).myShips() : [];
  stock.unshift(
    ...kept.map(({ design }) => ({ label: `${design.name} (yours)`, figures: design })),
  );
}

/** Return the open form, turned to a piece. The changes to the piece that it leaves are set aside
 * until it turns back, and turning to the same piece clears them.
 * @param {Overruling} open @param {string} [piece] @param {string} [key] @returns {Overruling} */
function turnedTo(open, piece, key) {
  const form = formFor(open.pieces, piece, key);
  const [from, to] = [open, form].map((each) => `${each.piece} ${each.key}`);
  const { [to]: changes, ...aside } = { ...open.aside, [from]: open.changes };
  return { ...form, changes: from === to ? {} : (changes ?? {}), aside };
}

/** An empty key is for a new piece.
 * @param {Overruling["pieces"]} pieces @param {string} [piece] @param {string} [key]
 * @returns {Overruling} */
function formFor(pieces, piece = Object.keys(pieces)[0], key = undefined) {
  const keys = Object.keys(pieces[piece].present);
  const chosen = key === "" || (key && keys.includes(key)) ? key : (keys[0] ?? "");
  return { pieces, piece, key: chosen, changes: {} };
}
