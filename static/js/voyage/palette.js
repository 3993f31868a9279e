/** What lies on the chart: the tools, the key to the tracks, and the square under the crosshair. */

/** @import {Context} from "../table/types.js" */
import { iconButton } from "../controls.js";
import { h } from "../dom.js";
import { KEEPS_FOCUS } from "../table/focus.js";
import { isGm, own, voyage } from "./fleet.js";
import { letterAt, same, squareAt, TERRAIN } from "./squares.js";
import { chartwork, takeUp, toolInHand } from "./tools.js";
import { squareName } from "./words.js";

/** Each tool's name and icon. @typedef {Record<string, [string, string]>} Rack */

/** @type {Rack} */
const EVERYONES = {
  steer: ["Steer, and move the chart", "compass"],
  name: ["Name a place", "type"],
  note: ["Make a note", "sticky-note"],
  draw: ["Draw", "pencil"],
  erase: ["Erase", "eraser"],
};

/** @type {Rack} */
const GMS = {
  paint: ["Paint the map", "paintbrush"],
  place: ["Ports, landmarks and lights", "castle"],
  ship: ["Ships and routes", "sailboat"],
};

/** @type {Rack} */
const GMS_IN_PLAY = {
  reveal: ["Reveal to a side", "eye"],
  conceal: ["Hide from a side", "eye-off"],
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
  return you.side && !ui.lookingThrough && view.status !== "lobby" ? EVERYONES : {};
}

/** @param {Context} context @param {number} step forward or back */
export function nextTool(context, step) {
  const tools = Object.entries(toolsOf(context));
  const index = tools.findIndex(([id]) => id === (own(context).tool ?? "steer"));
  if (!tools.length) return;

  const [id, [label]] = tools[(index + step + tools.length) % tools.length];
  takeUp(context, id);
  context.act.announce(label);
}

/** @param {Context} context */
export function overlay(context) {
  const [tools, inHand] = [toolsOf(context), toolInHand(context)];
  const { tool = "steer" } = own(context);
  const buttons = Object.entries(tools).map(([id, [label, picture]]) =>
    iconButton(picture, label, () => takeUp(context, id === tool ? "steer" : id), {
      "aria-pressed": id === tool,
    }),
  );

  return [
    buttons.length > 0 &&
      h(
        "div.palette",
        KEEPS_FOCUS,
        h("div.implements", { role: "group", "aria-label": "Chart tools" }, buttons),
        inHand && chartwork(context)?.toolCard(context, tools[tool]?.[0] ?? "March", inHand),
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
