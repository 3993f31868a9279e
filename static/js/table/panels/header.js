/** The top line: the scenario, the weather, who is here, and the time that is left in this step. */

/** @import {SeatView, SideView} from "#types/table" */
/** @import {Context} from "../types.js" */
import { flag } from "../../chart/flags.js";
import { canManage, sideIndex, turnsBehind } from "../../game/seats.js";
import { icon, iconButton, LOGO } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { pluralize } from "../../lib/text.js";
import { serverTime } from "../connection/connection.js";

/** Return the table's header. @param {Context} context */
export function header(context) {
  const { view, game, actions } = context;
  const { text, note } = game.weather(view);
  const linksLabel = canManage(context) ? "Invite" : "My seat's link";
  return h(
    "header.top",
    null,
    h("a.home", { href: "/", "aria-label": "Seaboard home" }, LOGO),
    h("div.scene", null, h("h1", null, view.scenario.title), h("p", null, progressText(context))),
    h("div.weather", null, icon("wind"), h("p", null, text, h("small", null, note))),
    presenceList(context),
    h(
      "nav",
      { "aria-label": "Table" },
      passButton(context),
      context.you.role === "gm" &&
        iconButton("crown", "The GM's controls", () => actions.setUi({ dialog: "gm" })),
      iconButton("user-plus", linksLabel, actions.openInvites),
      iconButton("settings", "Table settings", () => actions.setUi({ dialog: "table" })),
      iconButton("circle-question-mark", "Help", () => actions.setUi({ dialog: "help" })),
    ),
  );
}

/** Return the name of the step, and whether the table is paused, archived or for practice.
 * @param {Context} context */
export function progressText({ view, game }) {
  const stage = view.status === "lobby" ? "In the lobby" : game.stepName(view);
  const notes = [
    view.status === "paused" && "paused",
    view.archived && "archived",
    view.practice && "practice dice",
  ];
  return [stage, ...notes].filter(Boolean).join(" · ");
}

/** @param {Context} context */
function passButton({ held, you, ui, actions }) {
  if (ui.connection === "refused") return null;
  const next = held[(held.findIndex(({ number }) => number === you.seat) + 1) % held.length];
  const pass = () => actions.setUi({ curtain: next });
  return held.length > 1 && iconButton("repeat", `Pass the screen to ${next.name}`, pass);
}

/** @param {Context} context */
function presenceList(context) {
  const { view, presence } = context;
  const watching = pluralize(presence.spectators, "spectator");
  const { see_all, delay } = view.spectators;
  const grant = see_all && h("small", null, delay ? `see all, ${delay} behind` : "see all");
  return h(
    "ul.people-bar",
    { "aria-label": "Who is here", tabindex: 0 },
    view.deadline && h("li.clock", null, countdown(context)),
    Object.values(view.seats).map((seat) => seatItem(context, seat)),
    view.sides.map((side, index) => side.computer && computerItem(side, index)),
    (presence.spectators > 0 || see_all) && h("li.spectators", null, icon("eye"), watching, grant),
  );
}

/** @param {Context} context @param {SeatView} seat */
function seatItem(context, seat) {
  const { view, game, you, presence, held } = context;
  const here =
    presence.seats.includes(seat.seat) || held.some(({ number }) => number === seat.seat);
  const awaited = view.waiting.seats.includes(seat.seat);
  const known = [seat.side, "gm"].includes(you.audience) || !game.hidesReadiness(view);
  const done =
    view.status === "playing" &&
    seat.posts.length > 0 &&
    !awaited &&
    known &&
    !game.MOVES_IN_SEQUENCE &&
    !turnsBehind(context);
  return h(
    "li",
    { key: seat.seat, class: { away: !here, awaited } },
    seat.side && flag(sideIndex(view, seat.side)),
    h("bdi", null, seat.name),
    seat.role === "gm" && h("small", null, seat.blind ? "GM, blind" : "GM"),
    view.muted.includes(seat.seat) && h("small", { key: "muted" }, "muted"),
    !here && h("small", { key: "away" }, "away"),
    awaited && [icon("hourglass"), h("span.sr-only", null, "awaited")],
    done && [icon("check"), h("span.sr-only", null, "sealed")],
  );
}

/** @param {SideView} side @param {number} index */
function computerItem(side, index) {
  return h("li", { key: side.id }, flag(index), "Computer", h("small", null, side.computer));
}

const HURRY_SECONDS = 10;
const [MINUTE, HOUR, DAY] = [60, 3600, 86400];

// The countdown ticks by itself, so that the page need not be drawn every second.
setInterval(() => document.querySelectorAll(".countdown").forEach(tick), 250);

/** Return the time that is left in this step, if there is a clock. @param {Context} context */
export function countdown({ view }) {
  const props = { role: "timer", "data-deadline": view.deadline, after: tick };
  return (
    view.deadline &&
    h("div.countdown", props, icon("timer"), h("span.sr-only", null, "Time left"), h("b"))
  );
}

/** @param {Element} element */
function tick(element) {
  const deadline = Date.parse(element.getAttribute("data-deadline") ?? "");
  const seconds = Math.max(0, Math.round((deadline - serverTime()) / 1000));
  const figures = /** @type {Element} */ (element.querySelector("b"));
  if (figures.textContent !== formatTimeLeft(seconds))
    figures.textContent = formatTimeLeft(seconds);
  element.toggleAttribute("data-hurry", seconds <= HURRY_SECONDS);
}

/** @param {number} seconds */
function formatTimeLeft(seconds) {
  const [days, hours] = [Math.floor(seconds / DAY), Math.floor((seconds % DAY) / HOUR)];
  const minutes = Math.floor((seconds % HOUR) / MINUTE);
  if (days) return `${pluralize(days, "day")} ${hours} h`;
  if (hours) return `${hours} h ${minutes} min`;
  return `${minutes}:${String(seconds % MINUTE).padStart(2, "0")}`;
}
