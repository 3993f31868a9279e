/** The table page: it wires the store, the link and the parts together. */

/** @import {Context, HeldSeat, State} from "./types.js" */
import { Camera } from "../chart/camera.js";
import { render } from "../dom.js";
import { loadGame, pageData } from "../games.js";
import { forGood, forThisTab } from "../memory.js";
import { createActions } from "./actions.js";
import { Drafts } from "./drafts.js";
import { Frames } from "./frames.js";
import { onKey } from "./keys.js";
import { Link } from "./link.js";
import { curtain, page, waitingRoom } from "./parts/page.js";
import { isOurTurn } from "./people.js";
import { Store } from "./store.js";

/** @type {{table: string, ruleset: string, seats: HeldSeat[]}} */
const boot = pageData("boot");
const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const game = await loadGame(boot.ruleset);

const players = boot.seats.filter((seat) => seat.role !== "spectator");
const held = players.length ? players : boot.seats.slice(0, 1);

const store = new Store(firstState(), draw);
const camera = new Camera(drawNextFrame);
const link = new Link(boot.table, held[0].number, {
  frame: (frame) => frames.receive(frame),
  status: (status) => store.setUi({ link: status }),
});
const drafts = new Drafts(store, link, game);
const act = createActions(store, link, drafts, game);
const frames = new Frames(store, drafts, act, game, held);
let nextFrame = 0;

addEventListener("keydown", (event) => {
  const context = currentContext();
  if (context && !context.ui.curtain) onKey(context, event);
});

root.replaceChildren();
draw();
link.connect();
if (location.hash === "#invite") {
  history.replaceState(null, "", location.pathname + location.search);
  act.openInvites();
}

/** @returns {Context | null} */
function currentContext() {
  const { view, you } = store.state;
  return view && you && { ...store.state, view, you, game, camera, held, act };
}

function draw() {
  const context = currentContext();
  if (!context) {
    render(root, waitingRoom(store.state.ui));
    return;
  }

  const { ui, view } = context;
  render(root, ui.curtain ? curtain(context, ui.curtain) : page(context));
  document.title = `${isOurTurn(context) ? "● Your turn · " : ""}${view.scenario.title} · Seaboard`;

  const { playback } = ui;
  if (playback && performance.now() - playback.since > game.duration(playback.entries)) act.skip();
  else if (playback || camera.gliding) drawNextFrame();
}

function drawNextFrame() {
  cancelAnimationFrame(nextFrame);
  nextFrame = requestAnimationFrame(draw);
}

/** @returns {State} */
function firstState() {
  return {
    you: null,
    view: null,
    log: [],
    presence: { seats: [held[0].number], spectators: 0 },
    draft: null,
    preview: null,
    fault: null,
    ui: {
      link: "connecting",
      tab: "orders",
      dialog: null,
      chosen: null,
      ordering: null,
      chat: forThisTab.get(`${boot.table}/${held[0].number}/chat`) ?? "",
      to: "all",
      own: {},
      stroke: null,
      pointing: false,
      points: [],
      playback: null,
      notice: null,
      announcement: "",
      logRead: 0,
      sealing: false,
      curtain: null,
      lookingThrough: null,
      links: null,
      copied: null,
      alerts: forGood.get("alerts") ?? { bell: false, notify: false },
    },
  };
}
