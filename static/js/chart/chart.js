/** The chart: it owns the camera, gestures and animation, and knows no game. */

/** @import {Context, Pointed} from "../table/types.js" */
import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { recent } from "../table/recent.js";
import { sideClass } from "./flags.js";
import { placed } from "./geometry.js";
import { drawOn, watchGestures } from "./gestures.js";
import { RHUMBS, rose, sky } from "./rose.js";

const CAPTION_LINES = 3;
const KEY_PAN = 80;
const ZOOM_STEP = 1.35;
const SCALE_BAR_PIXELS = 70;

/** The latest context of each chart whose gestures are watched. @type {WeakMap<Element, Context>} */
const watched = new WeakMap();

/** @param {Context} context */
export function chart(context) {
  const { game, view, camera, ui, hand } = context;
  camera.lookAs(`${view.scene} ${view.status === "lobby"} ${context.you.audience}`);
  camera.atStep(view.step, game.focus(context));
  camera.follow(game.bounds(view));

  const frame = camera.frame;
  const visible = camera.visible(frame);
  const playback = ui.playback && {
    entries: ui.playback.entries,
    elapsed: performance.now() - ui.playback.since,
  };

  return h(
    "section.chart",
    {
      "aria-label": "Chart",
      class: { pointing: ui.pointing, drawing: hand?.stroke && !hand.grabs },
    },
    h(
      "svg.sea",
      {
        viewBox: `${visible.x} ${visible.y} ${visible.width} ${visible.height}`,
        tabindex: 0,
        role: "img",
        "aria-label": "The chart. Arrow keys move it. The ship's sheet gives it in words.",
        onkeydown: (/** @type {KeyboardEvent} */ event) => onChartKey(context, event),
        after: (/** @type {SVGElement} */ element) => watch(element, context),
      },
      RHUMBS,
      game.layers(view, { visible, scale: frame.scale, playback }, context),
      overruledSpot(context, frame.scale),
      h(
        "g.points",
        null,
        ui.points.map((point) => pointed(context, point, frame.scale)),
      ),
    ),
    hand && !hand.grabs && h("div.crosshair"),
    sky(game.weather(view)),
    rose(game.weather(view)),
    caption(context),
    scaleBar(game.UNIT, frame.scale),
    tools(context),
    !ui.overruling && game.overlay?.(context),
  );
}

/** On a small screen the weather and the log are out of sight. @param {Context} context */
function caption({ game, view, log, ui, draft }) {
  const isBusy = ui.playback || ui.stroke || draft?.history.length;
  const news = isBusy ? [] : game.headlines(recent(log));
  const lines = news.slice(-CAPTION_LINES).map(({ n, text }) => h("p", { key: n }, text));
  return h("div.caption", { "aria-hidden": true }, h("i", null, game.weather(view).text), lines);
}

/** @param {SVGElement} element @param {Context} context */
function watch(element, context) {
  const isNew = !watched.has(element);
  watched.set(element, context);
  if (isNew) watchGestures(element, () => watched.get(element) ?? context);
}

/** Space taps the middle of the chart, or puts the pen down there and lifts it again.
 * @param {Context} context @param {KeyboardEvent} event */
function onChartKey(context, event) {
  const { hand, camera, ui, act } = context;
  if (event.key !== " " || !hand || hand.grabs) return panByKey(context, event);

  event.preventDefault();
  if (!hand.stroke) return hand.tap?.(camera.frame);
  act.ui({ stroke: ui.stroke ? null : [camera.frame] });
  if (ui.stroke) hand.stroke(ui.stroke);
}

/** @param {Context} context @param {KeyboardEvent} event */
function panByKey(context, event) {
  const { game, camera, ui } = context;
  /** @type {Record<string, number[]>} */
  const moves = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
  const move = moves[event.key];
  if (!move) return;
  event.preventDefault();
  const pixels = event.shiftKey ? game.UNIT.length * camera.frame.scale : KEY_PAN;
  camera.pan(move[0] * pixels, move[1] * pixels);
  if (ui.stroke) drawOn(context, camera.frame);
}

/** Where the GM is about to put a piece. @param {Context} context @param {number} scale */
function overruledSpot({ game, ui: { overruling } }, scale) {
  const forms = overruling?.pieces[overruling.piece];
  const field = forms?.fields.find(({ kind }) => kind === "spot");
  if (!overruling || !forms || !field) return null;

  const values = { ...(forms.present[overruling.key] ?? forms.blank), ...overruling.changes };
  const { x, y } = game.pointOf(values[field.name] ?? []);
  return Number.isFinite(x + y) && h("circle.overruled", { cx: x, cy: y, r: 20 / scale });
}

/** @param {Context} context @param {Pointed} point @param {number} scale */
function pointed({ view }, point, scale) {
  const side = view.sides.findIndex(({ id }) => id === point.side);
  return h(
    "g.point",
    { key: point.key, class: sideClass(side), transform: `${placed(point)} scale(${1 / scale})` },
    h("circle.ripple", { r: 30 }),
    h("circle.spot", { r: 6 }),
    h("text.label", { y: -16 }, point.to ? `${point.name} (aside)` : point.name),
  );
}

/** @param {{length: number, name: (count: number) => string}} unit @param {number} scale */
function scaleBar(unit, scale) {
  const pixels = unit.length * scale;
  const count = [1, 2, 5, 10, 20].find((units) => units * pixels >= SCALE_BAR_PIXELS) ?? 50;
  return h(
    "div.scale",
    null,
    h("span", null, unit.name(count)),
    h("i", { style: { width: `${count * pixels}px` } }),
  );
}

/** @param {Context} context */
function tools({ game, view, log, camera, ui, act }) {
  return h(
    "div.tools",
    null,
    ui.playback
      ? iconButton("skip-forward", "Skip the animation", act.skip, { key: "playback" })
      : iconButton("history", "Replay the last move", act.replay, {
          key: "playback",
          disabled: !game.duration(game.latestScene(recent(log))),
        }),
    iconButton("map-pin", "Ping a place on the chart", () => act.ui({ pointing: !ui.pointing }), {
      "aria-pressed": ui.pointing,
    }),
    iconButton("zoom-out", "Zoom out", () => camera.zoom(1 / ZOOM_STEP)),
    iconButton("zoom-in", "Zoom in", () => camera.zoom(ZOOM_STEP)),
    iconButton("scan", "Fit the action", () => camera.refit(game.bounds(view))),
  );
}

/** The chart's share of the keyboard. @param {Context} context @returns {Record<string, () => void>} */
export function chartKeys({ game, view, camera, act }) {
  const zoomIn = () => camera.zoom(ZOOM_STEP);
  return {
    "+": zoomIn,
    "=": zoomIn,
    "-": () => camera.zoom(1 / ZOOM_STEP),
    f: () => camera.refit(game.bounds(view)),
    p: () => act.point(camera.frame),
    v: act.replay,
  };
}
