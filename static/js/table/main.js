/** The table page: it wires the store, the link and the parts together. */

/** @import {Context, HeldSeat} from "./types.js" */
import { Animation } from "../chart/animation.js";
import { Camera } from "../chart/camera.js";
import { render } from "../dom.js";
import { attempt, contained } from "../failures.js";
import { loadGame, pageData } from "../games.js";
import { createActions } from "./actions.js";
import { keepSounding } from "./alerts.js";
import { Drafts } from "./drafts.js";
import { Frames } from "./frames.js";
import { onKey } from "./keys.js";
import { Link } from "./link.js";
import { Missed } from "./missed.js";
import { curtain, page, waitingRoom } from "./parts/page.js";
import { overrules } from "./parts/panel.js";
import { isOurTurn } from "./people.js";
import { ofScene } from "./recent.js";
import { SharedScreen } from "./shared-screen.js";
import { firstState, Store } from "./store.js";

/** @type {{table: string, ruleset: string, seats: HeldSeat[], invite?: string}} */
const boot = pageData("boot");
const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const game = await loadGame(boot.ruleset);
const screen = boot.invite ? await import("./parts/big-screen.js") : null;

const players = boot.seats.filter((seat) => seat.role !== "spectator");
const held = players.length ? players : boot.seats.slice(0, 1);
const sharing = new SharedScreen(boot.table, held);

const store = new Store(firstState(held[0].number), draw);
const animation = new Animation(draw);
const camera = new Camera(() => animation.request());
let isReloading = false;
const link = new Link(boot.table, held[0].number, {
  frame: receive,
  status: (link) => store.setUi(link === "refused" ? { link, dialog: null } : { link }),
  sightRefused: () => void act.lookThrough(null),
});
link.invite = boot.invite;
const drafts = new Drafts(store, link, game);
const act = createActions(store, link, drafts, game, sharing);
const missed = sharing.needsCurtain ? null : new Missed(store, link, game);
const frames = new Frames(store, drafts, act, game, sharing);

addEventListener("keydown", (event) => {
  const context = currentContext();
  if (context && !context.ui.curtain && !boot.invite) onKey(context, event);
});

root.replaceChildren();
draw();
link.connect();
if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname + location.search);
  act.openInvites();
}

/** @param {any} frame */
function receive(frame) {
  // Frames go on coming until the page has gone, and they are not for this game's scripts.
  if (isReloading) return;
  const isAnotherGame = frame.type === "state" && frame.view.ruleset !== boot.ruleset;
  if (isAnotherGame || (frame.damaged && frame.id === null)) {
    // Another game has scripts and styles of its own, and a table that will not load has a page.
    isReloading = true;
    location.reload();
    return;
  }
  attempt(() => frames.receive(frame));
  if (frame.view) attempt(() => missed?.look(frame.type === "state"));
}

/** @returns {Context | null} */
function currentContext() {
  const { view, you } = store.state;
  if (!view || !you) return null;

  const wholeLog = store.state.log;
  const log = ofScene(wholeLog, view);
  const context = { ...store.state, view, you, log, wholeLog, game, camera, held, act };
  const handOf = context.ui.overruling ? overrules(context)?.pickingHand : game.hand;
  return { ...context, hand: attempt(() => handOf?.(context)) };
}

function draw() {
  animation.cancel();
  const context = currentContext();
  if (!context) {
    render(root, waitingRoom(store.state.ui, held, link.seat));
    return;
  }

  const { ui, view } = context;
  const isSeeingItOut = game.IN_SEQUENCE && ui.playback;
  const whole = () => {
    if (screen) return screen.bigScreen(context);
    return ui.curtain && !isSeeingItOut ? curtain(context, ui.curtain) : page(context);
  };
  render(root, contained("The table", whole));
  document.title = `${isOurTurn(context) ? "● Your turn · " : ""}${view.scenario.title} · Seaboard`;

  animation.goOn(context);
  keepSounding(context);
}
