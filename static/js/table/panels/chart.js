/** The table's chart, with its buttons, its animation loop and its description in words. */

import { sideClass } from "../../chart/flags.js";
import { svgTransform } from "../../chart/geometry.js";
import { rose, sky } from "../../chart/rose.js";
import { scaleBar, surface, zoomButtons, zoomKeys } from "../../chart/surface.js";
import { sinceFreshStart } from "../../game/log.js";
/** @import {EventOn} from "../../lib/dom.js" */
/** @import {Context, Ping} from "../types.js" */
import { sideIndex } from "../../game/seats.js";
import { fold, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";

const CAPTION_LINES = 3;

/** Return the chart with the game's layers, and move the camera to follow the action.
 * @param {Context} context */
export function chart(context) {
  const { game, view, camera, ui, chartInput } = context;
  camera.setAudience(`${view.scene} ${view.status === "lobby"} ${context.you.audience}`);
  camera.setStep(view.step, game.closeUpBounds(context));
  camera.follow(game.bounds(view));

  const frame = camera.frame;
  const isMeasured = camera.size.width > 0;
  const visible = camera.visible(frame);
  const playback = ui.playback && {
    entries: ui.playback.entries,
    elapsed: performance.now() - ui.playback.since,
  };
  const pings = ui.pings.map((ping) => pingMarker(context, ping, frame.scale));

  return h(
    "section.chart",
    {
      "aria-label": "Chart",
      class: { pointing: ui.isPinging, drawing: chartInput?.stroke && !chartInput.canGrab },
    },
    surface(context, "The chart. Arrow keys move it. W reads it out in words.", [
      isMeasured && game.layers(view, { visible, scale: frame.scale, playback }, context),
      overruledSpot(context, frame.scale),
      h("g.points", null, pings),
    ]),
    sky(game.weather(view)),
    rose(game.weather(view)),
    caption(context),
    scaleBar(game.UNIT, frame.scale),
    chartButtons(context),
    !ui.overruling && game.overlay?.(context),
  );
}

/** Return the weather and the latest headlines, which are out of sight on a small screen.
 * @param {Context} context */
function caption({ game, view, log, ui, draft }) {
  const isBusy = ui.playback || ui.stroke || draft?.history.length;
  const headlines = isBusy ? [] : game.headlines(sinceFreshStart(log));
  const lines = headlines.slice(-CAPTION_LINES).map(({ n, text }) => h("p", { key: n }, text));
  return h("div.caption", { "aria-hidden": true }, h("i", null, game.weather(view).text), lines);
}

/** Return a ring where the GM is about to put a piece.
 * @param {Context} context @param {number} scale */
function overruledSpot({ game, ui: { overruling } }, scale) {
  const forms = overruling?.pieces[overruling.piece];
  const field = forms?.fields.find(({ kind }) => kind === "spot");
  if (!overruling || !forms || !field) return null;

  const values = { ...(forms.present[overruling.key] ?? forms.blank), ...overruling.changes };
  const { x, y } = game.pointOf(values[field.name] ?? []);
  return Number.isFinite(x + y) && h("circle.overruled", { cx: x, cy: y, r: 20 / scale });
}

/** @param {Context} context @param {Ping} ping @param {number} scale */
function pingMarker({ view }, ping, scale) {
  const transform = `${svgTransform(ping)} scale(${1 / scale})`;
  return h(
    "g.point",
    { key: ping.key, class: sideClass(sideIndex(view, ping.side)), transform },
    h("circle.ripple", { r: 30 }),
    h("circle.spot", { r: 6 }),
    h("text.label", { y: -16 }, ping.to ? `${ping.name} (aside)` : ping.name),
  );
}

/** @param {Context} context */
function chartButtons({ game, view, log, camera, ui, held, actions }) {
  const [sound, isPinging] = [Boolean(ui.alerts.sound), ui.isPinging];
  const togglePing = () => actions.setUi({ isPinging: !isPinging });
  const toggleSound = () => actions.setAlerts({ sound: !sound });
  return h(
    "div.tools",
    null,
    ui.playback
      ? iconButton("skip-forward", "Skip the animation", actions.skipAnimation, { key: "playback" })
      : iconButton("history", "Replay the last move", actions.replay, {
          key: "playback",
          disabled: !game.duration(game.replayEntries(sinceFreshStart(log))),
        }),
    iconButton("map-pin", "Ping a place on the chart", togglePing, { "aria-pressed": isPinging }),
    held.length > 0 && iconButton("volume-2", "Sound", toggleSound, { "aria-pressed": sound }),
    zoomButtons(camera, () => camera.refit(game.bounds(view))),
  );
}

/** Return the handlers of the chart's keys, by key.
 * @param {Context} context @returns {Record<string, () => void>} */
export function chartKeys({ game, view, camera, actions }) {
  return {
    ...zoomKeys(camera, () => camera.refit(game.bounds(view))),
    p: () => actions.ping(camera.frame),
    v: actions.replay,
  };
}

/** Draws a page again, frame after frame, for as long as anything on its chart moves. */
export class AnimationLoop {
  #frame = 0;

  /** @param {() => void} draw */
  constructor(draw) {
    this.draw = draw;
  }

  /** Draw the page at the next animation frame. */
  request() {
    this.cancel();
    this.#frame = requestAnimationFrame(this.draw);
  }

  /** Cancel the requested frame. Call it before a drawing, which makes that frame needless. */
  cancel() {
    cancelAnimationFrame(this.#frame);
  }

  /** End a playback that is over, or request another frame if anything is moving.
   * @param {Context} context */
  afterDraw({ game, camera, ui: { playback }, actions }) {
    const isDone = playback && performance.now() - playback.since > game.duration(playback.entries);
    if (isDone) actions.setUi({ playback: null });
    else if (playback || camera.gliding) this.request();
  }
}

/** Return the fold with the chart in words, which are written only while it is open.
 * @param {Context} context */
export function chartDescription(context) {
  const { game, ui, actions } = context;
  const lines = ui.isDescriptionOpen ? game.describeChart(context) : undefined;
  const ontoggle = (/** @type {EventOn<HTMLDetailsElement>} */ event) =>
    actions.setUi({ isDescriptionOpen: event.target.open });
  const after = (/** @type {HTMLElement} */ details) => {
    if (!ui.shouldReadDescription || !lines) return;
    actions.setUi({ shouldReadDescription: false });
    actions.announce(lines.join(" "));
    details.scrollIntoView({ block: "nearest" });
  };
  const items = lines?.map((line) => h("li", null, line));
  const props = { key: "description", open: ui.isDescriptionOpen, ontoggle, after };
  return fold("The chart in words", h("ul.chart-text", null, items), props);
}
