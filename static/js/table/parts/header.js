/** The top line: the scenario, the weather, and who is here. */

/** @import {Context, Seat, Side} from "../types.js" */
import { flag } from "../../chart/flags.js";
import { icon, iconButton } from "../../controls.js";
import { h } from "../../dom.js";
import { counted } from "../../words.js";
import { manages, sideIndex, turnsBehind } from "../people.js";
import { countdown } from "./countdown.js";

/** @param {Context} context */
export function header(context) {
  const { view, game, act } = context;
  const weather = game.weather(view);
  return h(
    "header.top",
    null,
    h(
      "a.home",
      { href: "/", "aria-label": "Seaboard home" },
      h("img", { src: "/static/img/icon.svg", alt: "" }),
    ),
    h("div.scene", null, h("h1", null, view.scenario.title), h("p", null, progress(context))),
    h(
      "div.weather",
      null,
      icon("wind"),
      h("p", null, weather.text, h("small", null, weather.note)),
    ),
    company(context),
    h(
      "nav",
      { "aria-label": "Table" },
      passButton(context),
      context.you.role === "gm" &&
        iconButton("crown", "The GM's controls", () => act.ui({ dialog: "gm" })),
      iconButton("user-plus", manages(context) ? "Invite" : "My seat's link", act.openInvites),
      iconButton("settings", "Table settings", () => act.ui({ dialog: "table" })),
      iconButton("circle-question-mark", "Help", () => act.ui({ dialog: "help" })),
    ),
  );
}

/** @param {Context} context */
export function progress({ view, game }) {
  const stage = view.status === "lobby" ? "In the lobby" : game.stepName(view);
  const notes = [
    view.status === "paused" && "paused",
    view.archived && "archived",
    view.practice && "practice dice",
  ];
  return [stage, ...notes].filter(Boolean).join(" · ");
}

/** @param {Context} context */
function passButton({ held, you, ui, act }) {
  if (ui.link === "refused") return null;
  const next = held[(held.findIndex(({ number }) => number === you.seat) + 1) % held.length];
  const pass = () => act.ui({ curtain: next });
  return held.length > 1 && iconButton("repeat", `Pass the screen to ${next.name}`, pass);
}

/** @param {Context} context */
function company(context) {
  const { view, presence } = context;
  const watching = counted(presence.spectators, "spectator");
  const seesAll = view.spectators.see_all;
  return h(
    "ul.company",
    { "aria-label": "Who is here", tabindex: 0 },
    view.deadline && h("li.clock", null, countdown(context)),
    Object.values(view.seats).map((seat) => person(context, seat)),
    view.sides.map((side, index) => side.computer && computer(side, index)),
    (presence.spectators > 0 || seesAll) &&
      h(
        "li.spectators",
        null,
        icon("eye"),
        watching,
        seesAll &&
          h(
            "small",
            null,
            view.spectators.delay ? `see all, ${view.spectators.delay} behind` : "see all",
          ),
      ),
  );
}

/** @param {Context} context @param {Seat} seat */
function person(context, seat) {
  const { view, game, you, presence, held } = context;
  const here =
    presence.seats.includes(seat.seat) || held.some(({ number }) => number === seat.seat);
  const awaited = view.waiting.seats.includes(seat.seat);
  const known = [seat.side, "gm"].includes(you.audience) || !game.sidesApart(view);
  const done =
    view.status === "playing" &&
    seat.posts.length > 0 &&
    !awaited &&
    known &&
    !game.IN_SEQUENCE &&
    !turnsBehind(context);
  return h(
    "li",
    { key: seat.seat, class: { away: !here, awaited } },
    seat.side && flag(sideIndex(view, seat.side)),
    h("bdi", null, seat.name),
    seat.role === "gm" && h("small", null, seat.blind ? "GM, blind" : "GM"),
    view.muted.includes(seat.seat) && h("small", { key: "muted" }, "muted"),
    !here && h("small", { key: "away" }, "away"),
    awaited && [icon("hourglass"), h("span.unseen", null, "awaited")],
    done && [icon("check"), h("span.unseen", null, "sealed")],
  );
}

/** @param {Side} side @param {number} index */
function computer(side, index) {
  return h("li", { key: side.id }, flag(index), "Computer", h("small", null, side.computer));
}
