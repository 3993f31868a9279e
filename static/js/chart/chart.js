/** The chart: it owns the camera, gestures and animation, and knows no game. */

/** @import {Context, Pointed} from "../table/types.js" */
import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { recent } from "../table/recent.js";
import { sideClass } from "./flags.js";
import { placed } from "./geometry.js";
import { rose, sky } from "./rose.js";
import { scaleBar, surface, zoomButtons, zoomKeys } from "./surface.js";

const CAPTION_LINES = 3;

/** @param {Context} context */
export function chart(context) {
  const { game, view, camera, ui, hand } = context;
  camera.lookAs(`${view.scene} ${view.status === "lobby"} ${context.you.audience}`);
  camera.atStep(view.step, game.focus(context));
  camera.follow(game.bounds(view));

  const frame = camera.frame;
  const isMeasured = camera.size.width > 0;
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
    surface(context, "The chart. Arrow keys move it. W reads it out in words.", [
      isMeasured && game.layers(view, { visible, scale: frame.scale, playback }, context),
      overruledSpot(context, frame.scale),
      h(
        "g.points",
        null,
        ui.points.map((point) => pointed(context, point, frame.scale)),
      ),
    ]),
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

/** @param {Context} context */
function tools({ game, view, log, camera, ui, held, act }) {
  const sound = Boolean(ui.alerts.sound);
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
    held.length > 0 &&
      iconButton("volume-2", "Sound", () => act.setAlerts({ sound: !sound }), {
        "aria-pressed": sound,
      }),
    zoomButtons(camera, () => camera.refit(game.bounds(view))),
  );
}

/** The chart's share of the keyboard. @param {Context} context @returns {Record<string, () => void>} */
export function chartKeys({ game, view, camera, act }) {
  return {
    ...zoomKeys(camera, () => camera.refit(game.bounds(view))),
    p: () => act.point(camera.frame),
    v: act.replay,
  };
}
