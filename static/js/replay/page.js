/** Shows a scene, turn by turn. It has no socket, and changes nothing. */

/** @import {Context} from "../table/types.js" */
/** @import {LoadTurn} from "./player.js" */
/** @import {ReplayTurn} from "./scrubber.js" */
import { Camera, reducedMotion } from "../chart/camera.js";
import { loadGame } from "../game/load.js";
import { button } from "../lib/controls.js";
import { h, queryOne, render } from "../lib/dom.js";
import { errorBoundary } from "../lib/errors.js";
import { hasModifier, keyOf } from "../lib/keyboard.js";
import { AnimationLoop, chart, chartDescription, chartKeys } from "../table/panels/chart.js";
import { logPanel } from "../table/panels/log.js";
import { initialState, Store } from "../table/state/store.js";
import { ReplayPlayer } from "./player.js";
import { scrubber } from "./scrubber.js";

/**
 * @typedef {{ruleset: string, seat: number, scene: number, load: LoadTurn,
 *   tableUrl?: string}} ReplaySource
 */

/** Load the game's scripts, and show the replay from the start of its scene.
 * @param {ReplaySource} source */
export async function startReplay(source) {
  const root = queryOne("#table");
  const game = await loadGame(source.ruleset);
  const store = new Store(initialState(source.seat), draw);
  const animation = new AnimationLoop(draw);
  const camera = new Camera(() => animation.request());
  const player = new ReplayPlayer(source.load, show, draw);
  const actions = replayActions(store);

  addEventListener("keydown", (event) => onKey(event, currentContext(), player));
  root.replaceChildren();
  draw();
  await player.goTo(0);

  /** Show a turn, and return how long its animation takes.
   * @param {ReplayTurn} replayTurn @param {boolean} moving */
  function show(replayTurn, moving) {
    const length = moving && !reducedMotion.matches ? game.duration(replayTurn.log) : 0;
    const playback = length ? { entries: replayTurn.log, since: performance.now() } : null;
    store.set({ view: replayTurn.view, log: replayTurn.log });
    store.setUi({ playback, viewingAs: "replay", logIsWhole: true });
    return length;
  }

  /** @returns {Context | null} */
  function currentContext() {
    const { view } = store.state;
    const audience = player.everything ? "everything" : "replay";
    const role = /** @type {const} */ ("spectator");
    const you = { seat: source.seat, name: "", role, side: null, audience };
    const wholeLog = store.state.log;
    return view && { ...store.state, view, you, wholeLog, game, camera, held: [], actions };
  }

  function draw() {
    const context = currentContext();
    if (!context) return render(root, h("main.page-message", null, player.error ?? "Loading…"));

    render(root, page(context, player, source));
    animation.afterDraw(context);
  }
}

/** Return the few actions that a replay needs. @param {Store} store @returns {any} */
function replayActions(store) {
  return {
    setUi: (/** @type {object} */ changes) => store.setUi(changes),
    announce: (/** @type {string} */ text) => store.announce(text),
    setOwn: () => {},
    ping: () => {},
    skipAnimation: () => store.setUi({ playback: null }),
    replay: () => store.setUi({ playback: { entries: store.state.log, since: performance.now() } }),
  };
}

/** @param {KeyboardEvent} event @param {Context | null} context @param {ReplayPlayer} player */
function onKey(event, context, player) {
  if (!context || hasModifier(event)) return;
  /** @type {Record<string, () => void>} */
  const keys = {
    ...chartKeys(context),
    w: () => context.actions.setUi({ isDescriptionOpen: true, shouldReadDescription: true }),
    ",": () => player.step(-1),
    ".": () => player.step(1),
  };
  keys[keyOf(event)]?.();
}

/** @param {Context} context @param {ReplayPlayer} player @param {ReplaySource} source */
function page(context, player, { scene, tableUrl }) {
  const { view, game, ui } = context;
  const spoken = ui.announcements.at(-1);
  const title = h("h1", null, view.scenario.title);
  const stage = errorBoundary("The chart", () => chart(context));
  return [
    h(
      "header.top",
      null,
      h("div.scene", null, title, h("p", null, `Replay of scene ${scene}`)),
      tableUrl && h("a.button.back", { href: tableUrl }, "To the table"),
    ),
    h(
      "main.play",
      { "data-turn": player.current?.turn },
      scrubber(player, game),
      h("div.stage.replaying", null, stage),
      panel(context),
    ),
    h(
      "p.sr-only",
      { "aria-live": "polite" },
      spoken && h("span", { key: spoken.key }, spoken.text),
    ),
  ];
}

/** Return the side panel. On a phone it shows either the log or the ships.
 * @param {Context} context */
function panel(context) {
  const { game, ui, actions } = context;
  const open = ui.tab === "sheet" ? "sheet" : "log";
  /** @param {"sheet" | "log"} tab @param {string} label */
  const tabButton = (tab, label) =>
    button(label, () => actions.setUi({ tab }), { key: tab, "aria-expanded": tab === open });
  const ships = [
    game.sheet(context),
    errorBoundary("The chart in words", () => chartDescription(context)),
  ];
  const log = errorBoundary("The log", () => logPanel(context));

  return h(
    "div.panel",
    { "data-tab": open },
    h("div.tabs", null, tabButton("sheet", "Ships"), tabButton("log", "Log")),
    h("div.panel-content", null, h("section.sheet", { "aria-label": "Ships" }, ships)),
    h("section.log-section", { "aria-label": "Log" }, log),
  );
}
