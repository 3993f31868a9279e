/** Coasts and rocks, exactly where a hull would touch them. */

/** @import {Shore} from "#types/skirmish" */
/** @import {Place} from "../types.js" */
import { linePath } from "../../chart/geometry.js";
import { depthLines } from "../../chart/sea.js";
import { cacheByIdentity } from "../../lib/data.js";
import { h } from "../../lib/dom.js";
import { pointOf } from "../compass.js";

const DEPTHS_SPREAD = 3;
const SCRUB = h(
  "pattern",
  { id: "scrub", width: 420, height: 330, patternUnits: "userSpaceOnUse" },
  h("path.scrub", {
    d: ["30 60", "250 110", "130 220", "330 290"]
      .map((at) => `M${at}q16 -28 32 -4q12 -14 24 4`)
      .join(""),
    "stroke-width": 2,
  }),
);

/** Draw the coasts and the rocks. The drawing is cached for each shore. */
export const drawShore = cacheByIdentity((/** @type {Shore} */ shore) => {
  const path = (/** @type {Place[]} */ outline) => `${linePath(outline.map(pointOf))}Z`;
  const [land, rocks] = [shore.coasts.map(path), shore.rocks.map(path)];
  return h(
    "g.coast",
    null,
    SCRUB,
    depthLines(land.join(""), DEPTHS_SPREAD),
    h("path.surf", { d: rocks.join("") }),
    land.map((d) => [h("path.land", { d }), h("path", { d, fill: "url(#scrub)" })]),
    rocks.map((d) => h("path.crag", { d })),
  );
});
