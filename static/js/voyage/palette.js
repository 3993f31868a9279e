/** The tools that lie on the chart, and the card that goes with the one in hand. */

/** @import {Child} from "../dom.js" */
/** @import {Context} from "../table/types.js" */
import { checkbox, iconButton, segments, select } from "../controls.js";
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
    pattern: ".*\\S.*",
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

  const { wipes } = own(context);
  return [
    segments({
      name: "erasing",
      legend: "Rub over",
      chosen: wipes ? "squares" : "jottings",
      options: [
        { value: "jottings", label: "Jottings" },
        { value: "squares", label: "What was charted" },
      ],
      choose: (what) => context.act.own({ wipes: what === "squares" }),
    }),
    wipes && h("div.row", null, brushes(context), tip("It cannot be undone.")),
  ];
}

/** @param {Context} context */
function painting(context) {
  /** @type {[string, string][]} */
  const kinds = Object.entries(TERRAIN).map(([letter, name]) => [letter, `Paint ${name}`]);
  const choose = (/** @type {string} */ terrain) => context.act.own({ terrain });
  return h(
    "div.row",
    null,
    select("Terrain", own(context).terrain ?? "#", kinds, choose),
    brushes(context),
  );
}

/** @param {Context} context @param {string} deed */
function showing(context, deed) {
  const name = audienceName(context.view, shownSide(context.view, own(context)));
  return [
    tip(`Drag over the squares to ${deed} ${name}.`),
    h("div.row", null, sideChooser(context), brushes(context)),
  ];
}

/** @param {Context} context */
function brushes(context) {
  /** @type {[string, string][]} */
  const sizes = ["1", "3", "5", "9"].map((size) => [size, `${size} across`]);
  const choose = (/** @type {string} */ brush) => context.act.own({ brush: Number(brush) });
  return select("Brush", String(own(context).brush ?? 1), sizes, choose);
}
