/** The compass rose, the rhumb lines and the weather. */

import { h } from "../lib/dom.js";
import { linePath, ORIGIN, toward } from "./geometry.js";

/**
 * @typedef {object} Weather What the header, the compass rose and the sky show.
 * @property {number} [toward] The angle that the wind blows toward, if the game has a wind.
 * @property {number} force The wind's force, from 0 for a calm to 1.
 * @property {boolean} rain
 * @property {boolean} [night]
 * @property {string} text
 * @property {string} [note]
 */

/** @param {number} count */
function angles(count) {
  return Array.from({ length: count }, (_, index) => (index * 360) / count);
}

/** @param {number} angle @param {number} length @param {number} width */
function compassPoint(angle, length, width) {
  return h(
    "g",
    { transform: `rotate(${angle})` },
    h("path.lit", { d: `M0 0L${-width} ${-width}L0 ${-length}Z` }),
    h("path.shaded", { d: `M0 0L${width} ${-width}L0 ${-length}Z` }),
  );
}

const CARD = h(
  "g",
  null,
  h("circle.face", { r: 47 }),
  h("circle.rim", { r: 42 }),
  h("circle.rim", { r: 22 }),
  h("path.rim", {
    d: angles(36)
      .map((angle) => linePath([toward(ORIGIN, angle, 42), toward(ORIGIN, angle, 47)]))
      .join(""),
  }),
  angles(4).map((angle) => compassPoint(angle + 45, 28, 4)),
  angles(4).map((angle) => compassPoint(angle, 41, 5.5)),
);

/** Return the compass rose, with an arrow for the wind if there is one. @param {Weather} weather */
export function rose({ toward: angle, force, text }) {
  const feathers = Array.from({ length: Math.ceil(force * 6) }, (_, index) => {
    const y = 42 - index * 5;
    return `M-7 ${y + 6}L0 ${y}L7 ${y + 6}`;
  });
  const d = `M0 42V-32${feathers.join("")}`;
  return h(
    "svg.rose",
    { viewBox: "-64 -64 128 128", role: "img", "aria-label": `Wind: ${text}` },
    CARD,
    force > 0 &&
      angle !== undefined &&
      h(
        "g.vane",
        { style: { rotate: `${angle}deg` } },
        h("path.halo", { d }),
        h("path.shaft", { d }),
        h("path.head", { d: "M0 -48L9 -26L0 -31L-9 -26Z" }),
      ),
    h("text", { y: -52 }, "N"),
  );
}

/** Return the overlay that shows wind, rain and night. @param {Weather} weather */
export function sky({ toward: angle, force, rain, night }) {
  const style = { "--toward": `${angle ?? 0}deg`, "--force": force };
  const aimless = angle === undefined;
  const classes = { calm: force === 0, rain, night, aimless };
  return h("div.sky", { class: classes, style }, h("div.streaks"));
}

const RHUMB_NET = [ORIGIN, ...angles(4).map((angle) => toward(ORIGIN, angle + 45, 760))]
  .flatMap((node) =>
    angles(16)
      .slice(0, 8)
      .map((angle) => linePath([toward(node, angle, -6000), toward(node, angle, 6000)])),
  )
  .join("");

/** The web of bearings that old charts were ruled with. */
export const RHUMBS = h("path.rhumbs", { d: RHUMB_NET });
