/** The table page: it wires the store, the connection and the panels together. */

/** @import {Context, Frame, HeldSeat} from "./types.js" */
import { Camera } from "../chart/camera.js";
import { loadGame } from "../game/load.js";
import { sceneEntries } from "../game/log.js";
import { isOurTurn } from "../game/seats.js";
import { pageData, queryOne, render } from "../lib/dom.js";
import { attempt, errorBoundary } from "../lib/errors.js";
import { createActions } from "./actions.js";
import { updateSound } from "./alerts/alerts.js";
import { Connection } from "./connection/connection.js";
import { FrameHandler } from "./connection/frames.js";
import { onKey } from "./keys.js";
import { curtain, loadingScreen, page } from "./page.js";
import { AnimationLoop } from "./panels/chart.js";
import { overruleModule } from "./panels/side-panel.js";
import { Drafts } from "./state/drafts.js";
import { MissedTurns } from "./state/missed-turns.js";
import { SharedScreen } from "./state/shared-screen.js";
import { initialState, Store } from "./state/store.js";

/** @type {{table: string, ruleset: string, seats: HeldSeat[], invite?: string}} */
const boot = pageData("boot");
const root = queryOne("#table");
const game = await loadGame(boot.ruleset);
const screen = boot.invite ? await import("./big-screen.js") : null;

const players = boot.seats.filter((seat) => seat.role !== "spectator");
const held = players.length ? players : boot.seats.slice(0, 1);
const sharedScreen = new SharedScreen(boot.table, held);

const store = new Store(initialState(held[0].number), draw);
const animation = new AnimationLoop(draw);
const camera = new Camera(() => animation.request());
let isReloading = false;
const connection = new Connection(boot.table, held[0].number, {
  frame: receive,
  status: (connection) =>
    store.setUi(connection === "refused" ? { connection, dialog: null } : { connection }),
  viewRefused: () => void actions.viewAs(null),
});
connection.invite = boot.invite;
const drafts = new Drafts(store, connection, game);
const actions = createActions(store, connection, drafts, game, sharedScreen);
const missed = sharedScreen.needsCurtain ? null : new MissedTurns(store, connection, game);
const frames = new FrameHandler(store, drafts, actions, game, sharedScreen);

addEventListener("keydown", (event) => {
  const context = currentContext();
  if (context && !context.ui.curtain && !boot.invite) onKey(context, event);
});

root.replaceChildren();
draw();
connection.connect();
if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname + location.search);
  actions.openInvites();
}

/** @param {Frame} frame */
function receive(frame) {
  // Frames go on coming until the page has gone, and they are not for this game's scripts.
  if (isReloading) return;
  const isAnotherGame = frame.type === "state" && frame.view.ruleset !== boot.ruleset;
  if (isAnotherGame || (frame.type === "result" && frame.damaged && frame.id === null)) {
    // Another game has scripts and styles of its own, and a table that will not load has a page.
    isReloading = true;
    location.reload();
    return;
  }
  attempt(() => frames.receive(frame));
  if ("view" in frame) attempt(() => missed?.update(frame.type === "state"));
}

/** @returns {Context | null} */
function currentContext() {
  const { view, you } = store.state;
  if (!view || !you) return null;

  const wholeLog = store.state.log;
  const log = sceneEntries(wholeLog, view);
  const context = { ...store.state, view, you, log, wholeLog, game, camera, held, actions };
  const inputOf = context.ui.overruling
    ? overruleModule(context)?.overruleChartInput
    : game.chartInput;
  return { ...context, chartInput: attempt(() => inputOf?.(context)) };
}

function draw() {
  animation.cancel();
  const context = currentContext();
  if (!context) {
    render(root, loadingScreen(store.state.ui, held, connection.seat));
    return;
  }

  const { ui, view } = context;
  const isFinishingMove = game.MOVES_IN_SEQUENCE && ui.playback;
  const whole = () => {
    if (screen) return screen.bigScreen(context);
    return ui.curtain && !isFinishingMove ? curtain(context, ui.curtain) : page(context);
  };
  render(root, errorBoundary("The table", whole));
  document.title = `${isOurTurn(context) ? "● Your turn · " : ""}${view.scenario.title} · Seaboard`;

  animation.afterDraw(context);
  updateSound(context);
}
