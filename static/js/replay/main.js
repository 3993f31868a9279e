/** The replay page: a scene, turn by turn. It has no socket, and changes nothing. */

/** @import {Context} from "../table/types.js" */
/** @import {Reel} from "./scrubber.js" */
import { Animation } from "../chart/animation.js";
import { Camera, stillness } from "../chart/camera.js";
import { chart, chartKeys } from "../chart/chart.js";
import { h, render } from "../dom.js";
import { loadGame, pageData } from "../games.js";
import { log } from "../table/parts/log.js";
import { firstState, Store } from "../table/store.js";
import { Projector } from "./projector.js";
import { scrubber } from "./scrubber.js";

/** @type {{table: string, ruleset: string, seat: number, scene: number}} */
const boot = pageData("boot");
const root = /** @type {HTMLElement} */ (document.getElementById("table"));
const game = await loadGame(boot.ruleset);
const store = new Store(firstState(boot.table, boot.seat), draw);
const animation = new Animation(draw);
const camera = new Camera(() => animation.request());
const projector = new Projector(boot, show, draw);

/** Only what looking needs. @type {any} */
const act = {
  ui: (/** @type {object} */ changes) => store.setUi(changes),
  own: () => {},
  point: () => {},
  skip: () => store.setUi({ playback: null }),
  replay: () => store.setUi({ playback: { entries: store.state.log, since: performance.now() } }),
};

addEventListener("keydown", (event) => {
  const context = currentContext();
  if (!context || event.ctrlKey || event.metaKey || event.altKey) return;
  const keys = {
    ...chartKeys(context),
    ",": () => projector.step(-1),
    ".": () => projector.step(1),
  };
  keys[/** @type {","} */ (event.key.toLowerCase())]?.();
});

root.replaceChildren();
projector.goTo(0);

/** Returns how long its animation takes. @param {Reel} reel @param {boolean} moving */
function show(reel, moving) {
  const length = moving && !stillness.matches ? game.duration(reel.log) : 0;
  const playback = length ? { entries: reel.log, since: performance.now() } : null;
  store.set({ view: reel.view, log: reel.log });
  store.setUi({ playback, lookingThrough: "replay", logIsWhole: true });
  return length;
}

/** @returns {Context | null} */
function currentContext() {
  const { view } = store.state;
  const audience = projector.everything ? "everything" : "replay";
  const you = {
    seat: boot.seat,
    name: "",
    role: /** @type {const} */ ("spectator"),
    side: null,
    audience,
  };
  return view && { ...store.state, view, you, game, camera, held: [], act };
}

function draw() {
  const context = currentContext();
  if (!context)
    return render(root, h("main.waiting-room", null, projector.error ?? "Opening the log…"));

  const { view } = context;
  render(root, [
    h(
      "header.top",
      null,
      h(
        "div.scene",
        null,
        h("h1", null, view.scenario.title),
        h("p", null, `Replay of scene ${boot.scene}`),
      ),
      h("a.button.back", { href: `/t/${boot.table}?seat=${boot.seat}` }, "To the table"),
    ),
    h(
      "main.play.replaying",
      { "data-turn": projector.reel?.turn },
      scrubber(projector, game),
      h("div.stage", null, chart(context)),
      h(
        "div.panel",
        null,
        h("div.papers", null, h("section.sheet", { "aria-label": "Ships" }, game.sheet(context))),
        h("section.logbook", { "aria-label": "Log" }, log(context)),
      ),
    ),
  ]);

  animation.goOn(context);
}
