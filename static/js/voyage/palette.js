/** What lies on the chart: the tools, the key to the tracks, and the square under the crosshair. */

/** @import {Context} from "../table/types.js" */
import { iconButton } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { FOCUS_REGION } from "../lib/focus.js";
import { isGm, own, voyage } from "./fleet.js";
import { letterAt, same, squareAt, TERRAIN } from "./squares.js";
import { chartwork, takeUp, toolInHand } from "./tools.js";
import { squareName } from "./words.js";

/** @typedef {Record<string, {label: string, iconName: string}>} Rack */

/** @type {Rack} */
const EVERYONES = {
  steer: { label: "Steer, and move the chart", iconName: "compass" },
  name: { label: "Name a place", iconName: "type" },
  note: { label: "Make a note", iconName: "sticky-note" },
  draw: { label: "Draw", iconName: "pencil" },
  erase: { label: "Erase", iconName: "eraser" },
};

/** @type {Rack} */
const GMS = {
  paint: { label: "Paint the map", iconName: "paintbrush" },
  place: { label: "Ports, landmarks and lights", iconName: "castle" },
  ship: { label: "Ships and routes", iconName: "sailboat" },
};

/** @type {Rack} */
const GMS_IN_PLAY = {
  reveal: { label: "Reveal to a side", iconName: "eye" },
  conceal: { label: "Hide from a side", iconName: "eye-off" },
};

/** @param {Context} context @returns {Rack} */
function toolsOf(context) {
  const { view, you, ui } = context;
  if (isGm(context)) {
    return {
      ...EVERYONES,
      ...(view.status !== "over" && GMS),
      ...(view.status !== "lobby" && GMS_IN_PLAY),
    };
  }
  return you.side && !ui.viewingAs && view.status !== "lobby" ? EVERYONES : {};
}

/** @param {Context} context @param {number} step forward or back */
export function nextTool(context, step) {
  const tools = Object.entries(toolsOf(context));
  const index = tools.findIndex(([id]) => id === (own(context).tool ?? "steer"));
  if (!tools.length) return;

  const [id, { label }] = tools[(index + step + tools.length) % tools.length];
  takeUp(context, id);
  context.actions.announce(label);
}

/** @param {Context} context */
export function overlay(context) {
  const [tools, inHand] = [toolsOf(context), toolInHand(context)];
  const { tool = "steer" } = own(context);
  const buttons = Object.entries(tools).map(([id, { label, iconName }]) =>
    iconButton(iconName, label, () => takeUp(context, id === tool ? "steer" : id), {
      "aria-pressed": id === tool,
    }),
  );

  return [
    buttons.length > 0 &&
      h(
        "div.palette",
        FOCUS_REGION,
        h("div.implements", { role: "group", "aria-label": "Chart tools" }, buttons),
        inHand && chartwork(context)?.toolCard(context, tools[tool]?.label ?? "March", inHand),
      ),
    legend(context),
    sounding(context),
  ];
}

/** @param {Context} context */
function legend({ view }) {
  const { truth, hindsight } = voyage(view);
  return (
    Boolean(truth || hindsight) &&
    view.status !== "lobby" &&
    h(
      "ul.track-legend",
      { class: { hindsight } },
      h("li.true", null, "true track"),
      h("li.believed", null, "as believed"),
    )
  );
}

/** It shows while keys move the chart. @param {Context} context */
function sounding({ view, camera }) {
  const { truth, sea, accounts } = voyage(view);
  const [account] = Object.values(accounts);
  const { tiles, places } = (truth && sea) || { tiles: account?.chart, places: account?.places };
  if (!tiles) return null;

  const square = squareAt(camera.frame);
  const terrain = TERRAIN[letterAt(tiles, square)] ?? (truth ? "sea" : "uncharted");
  const place = Object.values(places).find((each) => same(each.square, square));
  return h("output.sounding", null, `${squareName(view, square)}: ${place?.name || terrain}`);
}
