/** Shows the damage to expect from each mount at each range, as a plot and as a table. */

/** @import {Survey} from "#types/scalawag" */
import { fold } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { titleOf } from "./wording.js";

/** @typedef {{mount: string, label: string, damage: number[]}} Line */

const [WIDTH, HEIGHT] = [340, 200];
const [LEFT, RIGHT, TOP, BOTTOM] = [32, 330, 10, 164];
const STEPS = [1, 2, 5, 10, 20, 25, 50, 100, 200, 500, 1000, 2000];

/** Draw the plot of damage by range. @param {Survey} survey */
export function firepowerPlot(survey) {
  const lines = linesOf(survey);
  if (!lines.length) return h("p.unarmed", null, "Mount a weapon, and her reach is plotted here.");

  const ranges = ticks(Math.max(...lines.map(({ damage }) => damage.length)), 8);
  const damages = ticks(Math.max(...lines.flatMap(({ damage }) => damage)), 5);
  const x = scale(ranges, LEFT, RIGHT);
  const y = scale(damages, BOTTOM, TOP);

  return h(
    "figure.firepower",
    null,
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": "A plot of damage by range" },
      damages.map((tick) => [
        h("path.ruling", { d: `M${LEFT} ${y(tick)}H${RIGHT}` }),
        h("text", { x: LEFT - 6, y: y(tick) + 4, "text-anchor": "end" }, tick),
      ]),
      ranges.map((tick) => h("text", { x: x(tick), y: BOTTOM + 15 }, tick)),
      h("text", { x: (LEFT + RIGHT) / 2, y: HEIGHT - 4 }, "range, in hexes"),
      lines.map(({ mount, damage }) => {
        const steps = damage.map((each, index) => `V${y(each)}H${x(index + 1)}`).join("");
        const d = `M${LEFT} ${y(damage[0])}${steps}V${BOTTOM}`;
        return h(
          "g",
          { key: mount, "data-mount": mount },
          h("path.wash", { d: `${d}H${LEFT}Z` }),
          h("path.trace", { d }),
        );
      }),
    ),
    caption(lines),
  );
}

/** Draw the plot as a table, with a row for each stretch over which nothing changes.
 * @param {Survey} survey */
export function firepowerTable(survey) {
  const lines = linesOf(survey);
  if (!lines.length) return null;

  const at = (/** @type {number} */ hexes) => lines.map(({ damage }) => damage[hexes - 1] ?? 0);
  const length = Math.max(...lines.map(({ damage }) => damage.length));
  const ranges = Array.from({ length }, (_, index) => index + 1);
  const ends = ranges.filter((hexes) => String(at(hexes)) !== String(at(hexes + 1)));

  const rows = ends.map((last, index) => {
    const first = (ends[index - 1] ?? 0) + 1;
    const cells = at(last).map((damage) => h("td", null, damage.toFixed(1)));
    return h("tr", null, h("th", null, first < last ? `${first}–${last}` : last), cells);
  });
  const heads = ["Hexes", ...lines.map(({ label }) => label)].map((text) => h("th", null, text));
  const table = h(
    "table.data-table",
    null,
    h("thead", null, h("tr", null, heads)),
    h("tbody", null, rows),
  );
  return fold("As a table", table);
}

/** Return a line for each armed mount. Sides that are alike share one.
 * @param {Survey} survey @returns {Line[]} */
function linesOf({ firepower }) {
  const alike = String(firepower.port) === String(firepower.starboard);
  return Object.entries(firepower)
    .filter(([mount, damage]) => damage.length && !(alike && mount === "starboard"))
    .map(([mount, damage]) => {
      return { mount, damage, label: alike && mount === "port" ? "Either side" : titleOf(mount) };
    });
}

/** @param {Line[]} lines */
function caption(lines) {
  const keys = lines.map(({ mount, label }) => h("span", { "data-mount": mount }, label));
  const terms = "Expected in a round, misses included, with both ships at rest in open water.";
  return h("figcaption", null, keys, h("p.hint", null, terms));
}

/** Return round numbers from 0 that take in `most`.
 * @param {number} most @param {number} intervals */
function ticks(most, intervals) {
  const step = STEPS.find((each) => each * intervals >= most) ?? most;
  return Array.from({ length: Math.ceil(most / step) + 1 }, (_, index) => index * step);
}

/** Return a function that places a value on an axis with these ticks.
 * @param {number[]} marks @param {number} from @param {number} to */
function scale(marks, from, to) {
  return (/** @type {number} */ value) => from + ((to - from) * value) / Math.max(...marks);
}
