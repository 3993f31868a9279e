/** The eight areas as boxes, with an arrow wherever damage flows on. */

import { h } from "../../lib/dom.js";

/** @typedef {{area: string, row: number, steps_left: number, flows_to: string | null}} Stage */

const BOX = { width: 84, height: 34 };
const PITCH = { x: 116, y: 52 };
const HEAD = "m-7 -5l7 5l-7 5";

/** @param {Stage[]} stages */
export function flow(stages) {
  const longest = Math.max(...stages.map((stage) => stage.steps_left));
  const lowest = Math.max(...stages.map((stage) => stage.row));
  const [width, height] = [longest * PITCH.x + BOX.width, lowest * PITCH.y + BOX.height];
  const viewBox = `${-longest * PITCH.x - 2} -2 ${width + 4} ${height + 4}`;

  return h(
    "svg.flow",
    { viewBox, "aria-hidden": true },
    stages.map((stage) => {
      const next = stages.find(({ area }) => area === stage.flows_to);
      return [box(stage), next && arrow(stage, next)];
    }),
  );
}

/** @param {Stage} stage */
function cornerOf({ steps_left, row }) {
  return { x: -steps_left * PITCH.x, y: row * PITCH.y };
}

/** @param {Stage} stage */
function box(stage) {
  const { x, y } = cornerOf(stage);
  return h(
    "g",
    { class: { vital: !stage.flows_to } },
    h("rect", { x, y, ...BOX, rx: 3 }),
    h("text", { x: x + BOX.width / 2, y: y + BOX.height / 2 }, stage.area),
  );
}

/** One from a row above comes in by the top. @param {Stage} from @param {Stage} to */
function arrow(from, to) {
  const [start, end] = [cornerOf(from), cornerOf(to)];
  const tail = `M${start.x + BOX.width} ${start.y + BOX.height / 2}`;
  const way =
    from.row === to.row
      ? `H${end.x - 2}${HEAD}`
      : `H${end.x + BOX.width / 2}V${end.y - 2}m-5 -7l5 7l5 -7`;
  return h("path", { d: tail + way });
}
