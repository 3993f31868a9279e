/** Draws orders on the chart: where a ship can go, her course, her arcs and her shots. */

/** @import {ModeChoice, Mount, Pose, Ship} from "#types/scalawag" */
/** @import {Rect} from "../../chart/geometry.js" */
/** @import {Region} from "../../chart/hex/grid.js" */
/** @import {Context, View} from "../types.js" */
import { sideClass } from "../../chart/flags.js";
import {
  distanceBetween,
  lerpPoint,
  linePath,
  ORIGIN,
  svgTransform,
  toward,
} from "../../chart/geometry.js";
import { COMPASS, centre, distance, hexesIn, SPAN } from "../../chart/hex/grid.js";
import { headingHandle, regionPath } from "../../chart/hex/marks.js";
import { sideIndex } from "../../game/seats.js";
import { cacheByIdentity, groupBy } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { headingsIn, MODES, modeOf, movePreview, setHeading, shotsOf } from "../draft.js";
import { chartPose, modeChoice, poseTransform } from "../ships.js";
import { hullOutline } from "./hull.js";
import { tapSea } from "./input.js";

const HANDLE_OFFSET = 16;
const ROOM_FOR_A_LABEL = 90;
const BAND_LABEL_ANGLE = 15;
const BANDS = ["short", "medium", "long"];
/** @type {Record<string, number>} */
const MOUNT_ANGLES = { bow: 0, port: -90, starboard: 90 };

const reachPath = cacheByIdentity((/** @type {ModeChoice} */ { reach }) =>
  regionPath(reach.flatMap(({ hexes }) => hexesIn(hexes))),
);
/** @type {Map<string, string>} */
const bandPaths = new Map();

/** Draw a ship's reach, shaded for the chosen mode and outlined for the others. It covers the whole
 * chart, so that a tap out of reach can be told why.
 * @param {Context} context @param {Ship} ship @param {Rect} visible */
export function drawReach(context, ship, visible) {
  const areas = MODES.map((mode) => {
    const d = reachPath(modeChoice(context.view, ship.id, mode));
    const chosen = mode === modeOf(context);
    return h("path", { key: mode, d, "data-mode": mode, class: { chosen } });
  });
  const onclick = (/** @type {MouseEvent} */ event) => tapSea(context, event);
  return h("g.in-reach", { onclick }, h("rect", { ...visible }), areas);
}

/** Draw the plotted move, with an arrow for each other heading that she could end on.
 * @param {Context} context @param {Ship} ship @param {number} scale */
export function drawPlan(context, ship, scale) {
  const track = movePreview(context)?.passage.track;
  if (!track || track.length < 2) return null;

  const { view } = context;
  const end = track[track.length - 1];
  const headings = headingsIn(modeChoice(view, ship.id, modeOf(context)), end.hex);
  const handle = (/** @type {number} */ heading) => {
    const at = { ...toward(centre(end.hex), heading * 60, HANDLE_OFFSET), angle: heading * 60 };
    const props = { "data-heading": heading, onclick: () => setHeading(context, heading) };
    return headingHandle(at, `Head ${COMPASS[heading]}`, scale, props);
  };
  const ghost = h(
    "g.ghost.chosen.planned",
    null,
    h("path.track", { d: linePath(track.map(chartPose)) }),
    h("g", { transform: poseTransform(end) }, hullOutline(view.game.classes[ship.id])),
  );
  return [ghost, headings.filter((each) => each !== end.heading).map(handle)];
}

/** Draw a ship's arcs. Each is lit once for each band, so it is brightest at short range.
 * @param {View} view @param {Ship} ship @param {Pose} pose @param {boolean} planned */
export function drawArcs(view, ship, pose, planned) {
  const { arcs, bands } = view.game;
  const lit = Object.entries(bands[ship.id] ?? {}).map(([mount, lasts]) =>
    lasts.map((last) =>
      h("path", { d: bandPath(mount, arcs[/** @type {Mount} */ (mount)] ?? [], last) }),
    ),
  );
  const tint = planned ? { planned } : sideClass(sideIndex(view, ship.side));
  return h("g.bands", { class: tint, transform: poseTransform(pose) }, lit);
}

/** Draw the names of the bands, along the arc that points most nearly at the middle of the map.
 * @param {View} view @param {Ship} ship @param {Pose} pose @param {number} scale */
export function drawBandLabels(view, ship, pose, scale) {
  const fields = Object.entries(view.game.bands[ship.id] ?? {});
  const from = chartPose(pose);
  const inward = (/** @type {[string, number[]]} */ [mount]) =>
    distanceBetween(toward(from, from.angle + MOUNT_ANGLES[mount], SPAN), ORIGIN);
  const [mount, lasts = []] = fields.toSorted((one, other) => inward(one) - inward(other))[0] ?? [];
  const span = mount === "bow" ? SPAN : centre([1, 0]).x;
  return lasts.map((last, index) => {
    const at = toward(
      from,
      from.angle + MOUNT_ANGLES[mount] + BAND_LABEL_ANGLE,
      (last - 1.5) * span,
    );
    return h("text.label.band", { ...at, style: { "font-size": `${12 / scale}px` } }, BANDS[index]);
  });
}

/** Return the outline of an arc as far as a range, which is worked out once.
 * @param {string} mount @param {Region} arc @param {number} last */
function bandPath(mount, arc, last) {
  const key = `${mount} ${last}`;
  const d =
    bandPaths.get(key) ?? regionPath(hexesIn(arc).filter((hex) => distance(hex, [0, 0]) <= last));
  bandPaths.set(key, d);
  return d;
}

/** Draw a line from each ship that is laid to each of her targets.
 * @param {Context} context @param {number} scale */
export function drawLinesOfFire(context, scale) {
  const { ships } = context.view.game;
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
