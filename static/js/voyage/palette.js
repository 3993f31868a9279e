/** The tools that lie on the chart, and the card that goes with the one in hand. */

/** @import {Child} from "../dom.js" */
/** @import {Context} from "../table/types.js" */
import { checkbox, iconButton, segments } from "../controls.js";
import { h } from "../dom.js";
import { audienceName } from "../table/people.js";
import { capital } from "../words.js";
import { isGm, own, shownSide, voyage } from "./fleet.js";
import { focusOnce, form } from "./forms/fields.js";
import { sideChooser } from "./gm/desk.js";
import { placeEditor, shipEditor } from "./gm/editors.js";
import { TERRAIN } from "./squares.js";
import { addressee, takeUp } from "./tools.js";

/** @typedef {{label: string, picture: string, card?: (context: Context) => Child}} Tool */

/** @type {Record<string, Tool>} */
const EVERYONES = {
  steer: { label: "Steer, and move the chart", picture: "compass" },
  name: { label: "Name a place", picture: "type", card: (context) => writing(context, "name") },
  note: {
    label: "Make a note",
    picture: "sticky-note",
    card: (context) => writing(context, "note"),
  },
  draw: {
    label: "Draw",
    picture: "pencil",
    card: (context) => [tip("Drag to draw."), sharing(context)],
  },
  erase: { label: "Erase", picture: "eraser", card: erasing },
};

/** @type {Record<string, Tool>} */
const GMS = {
  paint: { label: "Paint the map", picture: "paintbrush", card: painting },
  place: { label: "Ports, landmarks and lights", picture: "castle", card: placeEditor },
  ship: { label: "Ships and routes", picture: "sailboat", card: shipEditor },
};

/** @type {Record<string, Tool>} */
const GMS_IN_PLAY = {
  reveal: {
    label: "Reveal to a side",
    picture: "eye",
    card: (context) => showing(context, "chart for"),
  },
  conceal: {
    label: "Hide from a side",
    picture: "eye-off",
    card: (context) => showing(context, "wipe from the chart of"),
  },
};

/** @param {Context} context @returns {Record<string, Tool>} */
export function toolsOf(context) {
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

/** @param {Context} context */
export function overlay(context) {
  const tools = toolsOf(context);
  const { tool = "steer" } = own(context);
  const buttons = Object.entries(tools).map(([id, { label, picture }]) =>
    iconButton(picture, label, () => takeUp(context, id === tool ? "steer" : id), {
      "aria-pressed": id === tool,
    }),
  );
  const card =
    tool === "march" ? tip("Tap where the party should go.") : tools[tool]?.card?.(context);

  return [
    buttons.length > 0 &&
      h(
        "div.palette",
        null,
        h("div.implements", { role: "toolbar", "aria-label": "Chart tools" }, buttons),
        Boolean(card) && h("div.tool-card", { key: tool }, card),
      ),
    legend(context),
  ];
}

/** @param {string} text */
const tip = (text) => h("p.hint", null, text);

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

/** @param {Context} context @param {"name" | "note"} kind */
function writing(context, kind) {
  const { writingAt } = own(context);
  if (!writingAt) return [tip(`Tap where the ${kind} goes.`), sharing(context)];

  const write = async (/** @type {Record<string, string>} */ { text }) => {
    const jot = { do: "jot", kind, text, points: [writingAt], side: addressee(context) };
    if (await context.act.send(jot)) takeUp(context, "steer");
  };
  const input = {
    name: "text",
    "aria-label": capital(kind),
    placeholder: capital(kind),
    maxlength: 200,
  };
  return [
    form(
      "row",
      write,
      h("input", { ...input, required: true, autocomplete: "off", after: focusOnce }),
      h("button.main", null, "Write"),
    ),
    sharing(context),
  ];
}

/** @param {Context} context */
function sharing(context) {
  const { view, act } = context;
  if (!isGm(context) || view.status === "lobby") return null;

  const { shares = false } = own(context);
  const label = `On the chart of ${audienceName(view, shownSide(view, own(context)))}`;
  return [
    checkbox({
      label,
      hint: "Otherwise only you see it.",
      checked: shares,
      set: (to) => act.own({ shares: to }),
    }),
    shares && sideChooser(context),
  ];
}

/** @param {Context} context */
function erasing(context) {
  if (isGm(context)) return tip("Rub over a name, a note or a line.");
  return [tip("Rub over a jotting, or over what was charted wrongly."), brushes(context)];
}

/** @param {Context} context */
function painting(context) {
  const options = Object.entries(TERRAIN).map(([value, name]) => ({ value, label: capital(name) }));
  const choose = (/** @type {string} */ terrain) => context.act.own({ terrain });
  return [
    segments({
      name: "terrain",
      legend: "Drag to paint",
      chosen: own(context).terrain ?? "#",
      options,
      choose,
    }),
    brushes(context),
  ];
}

/** @param {Context} context @param {string} deed */
function showing(context, deed) {
  const name = audienceName(context.view, shownSide(context.view, own(context)));
  return [tip(`Drag over the squares to ${deed} ${name}.`), sideChooser(context), brushes(context)];
}

/** @param {Context} context */
function brushes(context) {
  return segments({
    name: "brush",
    legend: "Squares across",
    chosen: String(own(context).brush ?? 1),
    options: ["1", "3", "5", "9"].map((value) => ({ value, label: value })),
    choose: (brush) => context.act.own({ brush: Number(brush) }),
  });
}
