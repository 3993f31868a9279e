/** The controls that lie on the chart: the tools, the tracks' legend and the crosshair's square. */

/** @import {Context} from "../types.js" */
import { iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { FOCUS_REGION } from "../../lib/focus.js";
import { chartwork, currentTool } from "../chart/input.js";
import { isGm } from "../ships.js";
import { letterAt, same, squareAt, TERRAIN } from "../squares.js";
import { squareName } from "../wording.js";
import { selectTool, toolName } from "./selection.js";

/** @typedef {Record<string, {label: string, iconName: string}>} ToolButtons */

/** @type {ToolButtons} */
const COMMON_TOOLS = {
  steer: { label: "Steer, and move the chart", iconName: "compass" },
  name: { label: "Name a place", iconName: "type" },
  note: { label: "Make a note", iconName: "sticky-note" },
  draw: { label: "Draw", iconName: "pencil" },
  erase: { label: "Erase", iconName: "eraser" },
};

/** @type {ToolButtons} */
const GM_TOOLS = {
  paint: { label: "Paint the map", iconName: "paintbrush" },
  place: { label: "Ports, landmarks and lights", iconName: "castle" },
  ship: { label: "Ships and routes", iconName: "sailboat" },
};

/** @type {ToolButtons} */
const GM_TOOLS_IN_PLAY = {
  reveal: { label: "Reveal to a side", iconName: "eye" },
  conceal: { label: "Hide from a side", iconName: "eye-off" },
};

/** @param {Context} context @returns {ToolButtons} */
function availableTools(context) {
  const { view, you, ui } = context;
  if (isGm(context)) {
    return {
      ...COMMON_TOOLS,
      ...(view.status !== "over" && GM_TOOLS),
      ...(view.status !== "lobby" && GM_TOOLS_IN_PLAY),
    };
  }
  return you.side && !ui.viewingAs && view.status !== "lobby" ? COMMON_TOOLS : {};
}

/** Select the next tool or the one before, and announce it.
 * @param {Context} context @param {number} step forward or back */
export function selectNextTool(context, step) {
  const tools = Object.entries(availableTools(context));
  const index = tools.findIndex(([id]) => id === toolName(context));
  if (!tools.length) return;

  const [id, { label }] = tools[(index + step + tools.length) % tools.length];
  selectTool(context, id);
  context.actions.announce(label);
}

/** Draw the controls that lie on the chart. @param {Context} context */
export function overlay(context) {
  const [tools, current] = [availableTools(context), currentTool(context)];
  const tool = toolName(context);
  const buttons = Object.entries(tools).map(([id, { label, iconName }]) =>
    iconButton(iconName, label, () => selectTool(context, id === tool ? "steer" : id), {
      "aria-pressed": id === tool,
    }),
  );

  return [
    buttons.length > 0 &&
      h(
        "div.palette",
        FOCUS_REGION,
        h("div.tool-buttons", { role: "group", "aria-label": "Chart tools" }, buttons),
        current && chartwork(context)?.toolCard(context, tools[tool]?.label ?? "March", current),
      ),
    trackLegend(context),
    crosshairReadout(context),
  ];
}

/** @param {Context} context */
function trackLegend({ view }) {
  const { truth, hindsight } = view.game;
  if (!(truth || hindsight) || view.status === "lobby") return null;

  const lines = [h("li.true", null, "true track"), h("li.believed", null, "as believed")];
  return h("ul.track-legend", { class: { hindsight } }, lines);
}

/** Draw what is in the chart's middle square. It shows while keys move the chart.
 * @param {Context} context */
function crosshairReadout({ view, camera }) {
  const { truth, sea, accounts } = view.game;
  const [knowledge] = Object.values(accounts);
  const { tiles, places } = (truth && sea) || {
    tiles: knowledge?.chart,
    places: knowledge?.places,
  };
  if (!tiles) return null;

  const square = squareAt(camera.frame);
  const terrain = TERRAIN[letterAt(tiles, square)] ?? (truth ? "sea" : "uncharted");
  const place = Object.values(places).find((each) => same(each.square, square));
  return h(
    "output.position-readout",
    null,
    `${squareName(view, square)}: ${place?.name || terrain}`,
  );
}
