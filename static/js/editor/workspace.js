/** The middle of the editor: the toolbar, the draft on the chart, and the tool's controls. */

/** @import {Scenario} from "../scenarios/my-scenarios.js" */
/** @import {Viewport} from "../table/types.js" */
/** @import {Editor} from "./editor.js" */
/** @import {PieceOnChart} from "./tools/pieces.js" */
/** @import {DraftShip, Tool} from "./types.js" */
import { sideClass } from "../chart/flags.js";
import { distanceBetween, linePath } from "../chart/geometry.js";
import { knob } from "../chart/hex/marks.js";
import { boxBeyond, claimBox, letterSize, textExtent, textProps } from "../chart/labels.js";
import { rose } from "../chart/rose.js";
import { scaleBar, surface, zoomButtons } from "../chart/surface.js";
import { button, icon } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { pieceAtFault } from "./faults.js";
import { pathKey } from "./paths.js";
import { CHOOSE_TOOL, piecesOnChart, rotationHandle } from "./tools/pieces.js";
import { TRACE_TOOL, tracedPicture } from "./tools/trace.js";

const MOST_CAPTIONS = 24;
const LABEL =
  "The chart. Arrow keys move it, and Space uses the tool at its middle. " +
  "The list of pieces gives it in words.";

/** Return the tools for the draft's game, by id, in the toolbar's order.
 * @param {Editor} editor @returns {Record<string, Tool>} */
export function toolsOf({ adapter, draft }) {
  return { choose: CHOOSE_TOOL, ...adapter.tools(draft), trace: TRACE_TOOL };
}

/** Switch to a tool, and drop any stroke or outline that is half drawn.
 * @param {Editor} editor @param {string} tool */
export function selectTool(editor, tool) {
  editor.setUi({ tool, stroke: null, own: { ...editor.ui.own, corners: null } });
}

/** Return the toolbar, the chart and the selected tool's controls. @param {Editor} editor */
export function workspace(editor) {
  const tools = toolsOf(editor);
  const tool = tools[editor.ui.tool] ?? CHOOSE_TOOL;
  const buttons = Object.entries(tools).map(([id, each], index) =>
    button([icon(each.iconName), each.label], () => selectTool(editor, id), {
      key: id,
      "aria-pressed": each === tool,
      "aria-keyshortcuts": index + 1,
      title: `${each.label} (${index + 1})`,
    }),
  );
  return h(
    "div.workspace",
    null,
    h("div.toolbox", { role: "toolbar", "aria-label": "Tools" }, buttons),
    chart(editor, tool),
    h("div.tool-notes", { key: editor.ui.tool }, tool.controls(editor)),
  );
}

/** @param {Editor} editor @param {Tool} tool */
function chart(editor, tool) {
  const { camera, game, adapter, ui } = editor;
  camera.follow(editor.framed);
  const { scale } = camera.frame;
  const viewport = { visible: camera.visible(camera.frame), scale, playback: null };
  const draft = (ui.stroke && tool.previewDraft?.(editor, ui.stroke)) || editor.draft;
  const chartInput = tool.chartInput(editor);
  const refit = () => editor.refit();
  const actions = { setUi: editor.setUi.bind(editor), ping() {} };

  // What is half typed in a field belongs to the piece that was chosen before this touch.
  const onpointerdown = () => /** @type {HTMLElement | null} */ (document.activeElement)?.blur();
  return h(
    "section.chart",
    { "aria-label": "Chart", class: { drawing: tool !== CHOOSE_TOOL }, onpointerdown },
    surface({ camera, game, chartInput, ui, actions }, LABEL, [
      h("g", { class: { [draft.ruleset]: true } }, adapter.drawTerrain(draft, viewport)),
      draft.fog > 0 &&
        adapter.drawFog?.(draft, lookouts(editor, draft), viewport.visible, editor.kit),
      tracedPicture(editor),
      pieces(editor, draft, viewport),
      h("g.sketch", null, tool.overlay?.(editor, viewport)),
    ]),
    rose(adapter.weather(draft)),
    scaleBar(game.UNIT, scale),
    h("div.tools", null, zoomButtons(camera, refit)),
  );
}

/** Return the sides and ships that see through the fog: the chosen piece's side, or else all.
 * @param {Editor} editor @param {Scenario} draft */
function lookouts({ chosen }, draft) {
  const all = draft.sides.map(({ id }) => id);
  const sides = chosen?.side === undefined ? all : [all[chosen.side]];
  const ships = draft.ships.filter(
    (/** @type {DraftShip} */ { side, arrives = 0 }) => sides.includes(side) && arrives <= 1,
  );
  return { sides, ships };
}

/** @param {Editor} editor @param {Scenario} draft @param {Viewport} viewport */
function pieces(editor, draft, viewport) {
  const all = piecesOnChart(draft);
  const withKey = (/** @type {string | null} */ key) =>
    all.find(({ path }) => pathKey(path) === key);
  const [chosen, faulty] = [
    withKey(editor.ui.chosen),
    withKey(pathKey(pieceAtFault(editor)?.path ?? [])),
  ];
  const knobAt = chosen && rotationHandle(draft, chosen, viewport.scale);
  const drawn = all.map((piece) =>
    h(
      "g.piece",
      { key: pathKey(piece.path), class: { concealed: piece.concealed } },
      piece.figure.draw(viewport, piece === chosen),
    ),
  );
  return h(
    "g",
    { class: { [draft.ruleset]: true } },
    h("g.faulty", null, faulty && halo(faulty, viewport.scale)),
    h("g.chosen", null, chosen && halo(chosen, viewport.scale)),
    drawn,
    h("g", null, captions(all, chosen, viewport)),
    knobAt && knob(knobAt, "Drag to turn", viewport.scale, {}),
  );
}

/** @param {PieceOnChart} piece @param {number} scale */
function halo({ figure: { middle, radius, outline } }, scale) {
  if (!outline) return h("circle", { cx: middle.x, cy: middle.y, r: Math.max(radius, 16 / scale) });
  const dots = outline.corners.map((corner) => `${linePath([corner])}h0`);
  return [
    h("path", { d: `${linePath(outline.corners)}Z` }),
    h("path.corners", { d: dots.join("") }),
  ];
}

/**
 * Return the names of the pieces in view. In a crowd, only the chosen piece is named.
 * @param {PieceOnChart[]} all @param {PieceOnChart | undefined} chosen @param {Viewport} viewport
 */
function captions(all, chosen, { visible, scale }) {
  const middle = { x: visible.x + visible.width / 2, y: visible.y + visible.height / 2 };
  const near = all.filter(
    ({ figure }) =>
      figure.captioned && distanceBetween(figure.middle, middle) < distanceBetween(visible, middle),
  );
  const named = near.length > MOST_CAPTIONS ? near.filter((piece) => piece === chosen) : near;
  const taken = near.map(({ figure: { middle: at, radius } }) => {
    return { x: at.x - radius / 2, y: at.y - radius / 2, width: radius, height: radius };
  });

  return named.map(({ path, name, note, side = -1, figure }) => {
    const words = note ? `${name}, ${note}` : name;
    const extent = textExtent(words, letterSize(scale));
    const boxes = [180, 90, 270, 0].map((way) =>
      boxBeyond(figure.middle, way, figure.radius, extent),
    );
    const box = claimBox(boxes, taken, visible);
    const props = { key: pathKey(path), class: sideClass(side), ...textProps(box) };
    return h("text.label", props, words);
  });
}
