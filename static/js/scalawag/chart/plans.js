/** Orders on the chart: where a ship can go, her course, her arcs and her shots. */

/** @import {Region} from "../../chart/hex/grid.js" */
/** @import {Context, View} from "../../table/types.js" */
/** @import {Choice, Pose, Ship} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import {
  distanceBetween,
  lerpPoint,
  linePath,
  ORIGIN,
  svgTransform,
  toward,
} from "../../chart/geometry.js";
import { COMPASS, centre, distance, hexesIn, SPAN, spotAt } from "../../chart/hex/grid.js";
import { headingHandle, regionPath } from "../../chart/hex/marks.js";
import { sideIndex } from "../../game/seats.js";
import { groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { courseOf, face, goTo, headingsIn, MODES, modeOf, shotsOf } from "../draft.js";
import { fight, lieOf } from "../fleet.js";
import { outline } from "./hull.js";

const CLEAR_OF_THE_GHOST = 16;
const ROOM_FOR_A_LABEL = 90;
const ASKEW = 15;
const BANDS = ["short", "medium", "long"];
/** @type {Record<string, number>} */
const POINTING = { bow: 0, port: -90, starboard: 90 };

/** @type {WeakMap<Choice, string>} */
const reachPaths = new WeakMap();
/** @type {Map<string, string>} */
const bandPaths = new Map();

/** The chosen mode's is shaded, and the others' outlined. A tap anywhere is a try at going there.
 * @param {Context} context @param {Ship} ship @param {import("../../chart/geometry.js").Rect} visible */
export function reach(context, ship, visible) {
  const areas = MODES.map((mode) => {
    const choice = fight(context.view).choices[ship.id][mode];
    const d =
      reachPaths.get(choice) ?? regionPath(choice.reach.flatMap(({ hexes }) => hexesIn(hexes)));
    reachPaths.set(choice, d);
    return h("path", {
      key: mode,
      d,
      "data-mode": mode,
      class: { chosen: mode === modeOf(context) },
    });
  });
  const onclick = (/** @type {MouseEvent} */ event) =>
    goTo(context, spotAt(context.camera.eventToChart(event)));
  return h("g.in-reach", { onclick }, h("rect", { ...visible }), areas);
}

/** @param {Context} context @param {Ship} ship @param {number} scale */
export function course(context, ship, scale) {
  const track = courseOf(context)?.passage.track;
  if (!track) return null;

  const { choices, classes } = fight(context.view);
  const end = track[track.length - 1];
  const others = headingsIn(choices[ship.id][modeOf(context)], end.hex).filter(
    (each) => each !== end.heading,
  );
  const handles = others.map((heading) =>
    headingHandle(
      { ...toward(lieOf(end), heading * 60, CLEAR_OF_THE_GHOST), angle: heading * 60 },
      `Head ${COMPASS[heading]}`,
      scale,
      {
        "data-heading": heading,
        onclick: () => face(context, heading),
      },
    ),
  );
  const ghost = h(
    "g.ghost.chosen.planned",
    null,
    h("path.track", { d: linePath(track.map(lieOf)) }),
    h("g", { transform: svgTransform(lieOf(end), lieOf(end).angle) }, outline(classes[ship.id])),
  );
  return [track.length > 1 && ghost, track.length > 1 && handles];
}

/** Each arc is lit once for each band, so it is brightest at short range.
 * @param {View} view @param {Ship} ship @param {Pose} pose @param {boolean} planned */
export function fieldsOfFire(view, ship, pose, planned) {
  const { arcs, bands } = fight(view);
  const lit = Object.entries(bands[ship.id] ?? {}).map(([mount, lasts]) =>
    lasts.map((last) => h("path", { d: bandPath(mount, arcs[mount], last) })),
  );
  const tint = planned ? { planned } : sideClass(sideIndex(view, ship.side));
  return h(
    "g.bands",
    { class: tint, transform: svgTransform(lieOf(pose), lieOf(pose).angle) },
    lit,
  );
}

/** Along the field that points most nearly at the middle of the map. @param {View} view @param {Ship} ship @param {Pose} pose @param {number} scale */
export function bandNames(view, ship, pose, scale) {
  const fields = Object.entries(fight(view).bands[ship.id] ?? {});
  const lie = lieOf(pose);
  const inward = (/** @type {[string, number[]]} */ [mount]) =>
    distanceBetween(toward(lie, lie.angle + POINTING[mount], SPAN), ORIGIN);
  const [mount, lasts = []] = fields.toSorted((one, other) => inward(one) - inward(other))[0] ?? [];
  const span = mount === "bow" ? SPAN : centre([1, 0]).x;
  return lasts.map((last, index) => {
    const at = toward(lie, lie.angle + POINTING[mount] + ASKEW, (last - 1.5) * span);
    return h("text.label.band", { ...at, style: { "font-size": `${12 / scale}px` } }, BANDS[index]);
  });
}

/** @param {string} mount @param {Region} arc @param {number} last */
function bandPath(mount, arc, last) {
  const key = `${mount} ${last}`;
  const d =
    bandPaths.get(key) ?? regionPath(hexesIn(arc).filter((hex) => distance(hex, [0, 0]) <= last));
  bandPaths.set(key, d);
  return d;
}

/** @param {Context} context @param {number} scale */
export function linesOfFire(context, scale) {
  const { ships } = fight(context.view);
  const shots = shotsOf(context).filter(({ ship, target }) => ships[ship] && ships[target]);
  return [...groupBy(shots, ({ ship, target }) => `${ship} ${target}`)].map(([key, volley]) => {
    const [from, to] = [volley[0].ship, volley[0].target].map((id) => centre(ships[id].pose.hex));
    const transform = `${svgTransform(lerpPoint(from, to, 0.5))} scale(${1 / scale})`;
    return h(
      "g.volley.planned",
      { key },
      h("path", { d: linePath([from, to]) }),
      h("circle", { cx: to.x, cy: to.y, r: 28 }),
      distanceBetween(from, to) * scale > ROOM_FOR_A_LABEL &&
        h("text.label", { transform, y: -6 }, pluralize(volley.length, "shot")),
    );
  });
}
