/** The bar that always says what to do, or whom we wait for, with one main button. */

/** @import {Call, Context} from "../types.js" */
import { button, icon, iconButton, select } from "../../controls.js";
import { h } from "../../dom.js";
import { counted } from "../../words.js";
import { KEEPS_FOCUS } from "../focus.js";
import {
  audienceName,
  computerCommands,
  hasAdvice,
  manages,
  myPrompt,
  mySeat,
  takesPart,
  turnsBehind,
  waitingFor,
} from "../people.js";
import { lobbyCall } from "./lobby.js";
import { shutOutCall } from "./shut-out.js";

export const MAIN = { class: { main: true }, key: "main" };

/** @param {Context} context @param {Call} call */
export function prompt(context, { text, note, urgent, buttons, isMeeting }) {
  const warning = context.game.warning(context);
  return h(
    "section.prompt",
    { "aria-label": "Prompt", class: { urgent }, ...KEEPS_FOCUS },
    h(
      "div",
      null,
      h("p", null, text),
      note && h("small.hint", null, note),
      warning && h("p.caution", { role: "alert" }, icon("triangle-alert"), warning),
    ),
    h(
      "div.buttons",
      forThisStep(context),
      viewAs(context),
      toBattle(context, isMeeting),
      hurryButton(context),
      buttons,
    ),
    clockNote(context),
  );
}

/** Return what the clock will do to a player who is awaited. @param {Context} context */
function clockNote(context) {
  const { view, you } = context;
  if (!view.deadline || !you.side || !myPrompt(context)) return null;
  if (view.stall?.cause === "clock") return null;
  const lapse =
    view.pace.lapse === "computer" ? "the computer's order is given" : "the usual order is given";
  return h("small.hint", null, `If time runs out, ${lapse}, not your draft.`);
}

/** Return the props that give the buttons within an element a new meaning in each step that awaits us.
 * @param {Context} context */
export function forThisStep(context) {
  return { "data-means": myPrompt(context) ? context.view.step : "" };
}

/** @param {Context} context @param {boolean} [main] */
function toBattle({ view, act }, main) {
  const open = () => act.openCampaign("battle");
  return (
    view.meetings && button([icon("swords"), "Battle"], open, { key: "battle", class: { main } })
  );
}

/** @param {Context} context @returns {Call} */
export function callOf(context) {
  const { view, ui } = context;
  if (ui.shutOut || ui.link === "refused") return shutOutCall(context);
  if (ui.lookingThrough) {
    return { text: `You see exactly what ${audienceName(view, ui.lookingThrough)} can see.` };
  }
  if (view.archived) {
    const reopen = button(
      "Reopen",
      () => context.act.send({ do: "archive_table", archived: false }),
      MAIN,
    );
    return { text: "This table is archived.", buttons: manages(context) && reopen };
  }
  if (view.status === "lobby") return lobbyCall(context);
  if (view.status === "paused") {
    const resume = button("Resume", () => context.act.send({ do: "pause", paused: false }), MAIN);
    return { text: "The GM has paused the game.", buttons: context.you.role === "gm" && resume };
  }
  if (view.status === "over" && view.voyage) return afterTheBattle(context);
  if (view.status === "playing" && view.resigned.includes(context.you.side ?? "")) {
    return { text: `Your side has resigned. Waiting for ${waitingFor(view)}.` };
  }
  if (ui.sealQuestion) return questionCall(context, ui.sealQuestion.text);
  const own = context.game.call?.(context);
  if (own) return own;
  if (view.status === "over" && ui.playback) return { text: "The last of it is playing out…" };
  if (view.status === "over") return endCall(context);
  return context.game.hasOrders(context) ? ordersCall(context) : watchingCall(context);
}

/** Ask about an order that cannot be undone. @param {Context} context @param {string} text @returns {Call} */
function questionCall({ act }, text) {
  const back = button("Go back", () => act.ui({ sealQuestion: null }), { key: "back" });
  return { text, urgent: true, buttons: [back, button("Yes, seal it", act.seal, MAIN)] };
}

/** Give the result. Leaving is not the main button, since the next scene is played here.
 * @param {Context} context @returns {Call} */
function endCall(context) {
  const { view, act } = context;
  const { text } = view.game.result;
  if (manages(context)) return { text, buttons: button("Play again", act.openScenes, MAIN) };

  const seats = Object.values(view.seats);
  const manager = seats.find(({ role }) => role === "gm") ?? seats.find(({ host }) => host);
  const note = `${manager?.name} can set up another scene here.`;
  return { text, note, buttons: h("a.button", { href: "/" }, "New table") };
}

/** @param {Context} context @returns {Call} */
function afterTheBattle({ view, act }) {
  const { text } = view.game.result;
  if (!view.outcome) return { text: `${text} The GM will say what carries back to the voyage.` };
  const open = () => act.ui({ dialog: "outcome" });
  return { text, urgent: true, buttons: button("Back to the voyage", open, MAIN) };
}

/** @param {Context} context @returns {Call} */
function ordersCall(context) {
  const { view, ui, draft, fault, act } = context;
  const asked = myPrompt(context);
  const edited = Boolean(draft?.history.length);
  const undo = iconButton("undo-2", "Undo", act.undo, { disabled: !edited });
  const seal = (/** @type {string} */ label, /** @type {boolean} */ ready) =>
    button([icon("stamp"), ui.sealing && ui.link !== "open" ? "Sending…" : label], act.seal, {
      ...MAIN,
      "aria-disabled": !ready || ui.sealing,
    });

  if (asked)
    return {
      text: asked.text,
      urgent: true,
      buttons: [
        hasAdvice(context) && iconButton("lightbulb", "Ask for advice", act.advise),
        undo,
        seal(context.game.sealName?.(context) ?? "Seal", !fault),
      ],
    };
  if (edited) {
    const text = "Your sealed orders stand until you seal these instead.";
    return { text, urgent: true, buttons: [undo, seal("Seal again", !fault)] };
  }
  return {
    text: `Waiting for ${waitingFor(view)}. You can still amend.`,
    buttons: seal("Sealed", false),
  };
}

/** @param {Context} context @returns {Call} */
function watchingCall(context) {
  const { view, you, act } = context;
  const delay = turnsBehind(context);
  const text = delay
    ? `You are kept ${counted(delay, "turn")} behind the game.`
    : `Waiting for ${waitingFor(view)}.`;
  const { posts = [], lent = [] } = mySeat(context) ?? {};
  const hasPosts = posts.length > 0;
  const whyIdle = posts.map((post) => view.game.out_of_play?.[post]);
  if (hasPosts && whyIdle.every(Boolean)) return { text: [...new Set(whyIdle), text].join(" ") };
  if (!hasPosts && (lent.length || computerCommands(view, you.side))) {
    const back = () => act.send({ do: "take_side", side: you.side });
    const role = computerCommands(view, you.side) ? "commands your side" : "stands in for you";
    return {
      text: `The computer ${role}. ${text}`,
      buttons: button("Take command", back, MAIN),
    };
  }
  if (you.side && !hasPosts) {
    const arrange = button("Who commands what", () => act.ui({ dialog: "table" }));
    return { text: `You command nothing until a post is passed to you. ${text}`, buttons: arrange };
  }
  const join = button("Join a side", () => act.ui({ dialog: "table" }), MAIN);
  return { text, buttons: you.role === "player" && !you.side && join };
}

/** @param {Context} context */
function viewAs(context) {
  const { view, you, ui, act } = context;
  if (you.role !== "gm" || mySeat(context)?.blind) return null;

  /** @type {[string, string][]} */
  const audiences = ["gm", ...view.sides.filter(takesPart).map(({ id }) => id), "spectators"].map(
    (id) => [id, `View as ${audienceName(view, id)}`],
  );
  for (const { seat, name, role, posts } of Object.values(view.seats)) {
    if (posts.length && role !== "gm") audiences.push([`seat:${seat}`, `Act for ${name}`]);
  }
  const choose = (/** @type {string} */ id) =>
    id.startsWith("seat:")
      ? act.actFor(view.seats[id.slice(5)])
      : act.lookThrough(id === "gm" ? null : id);
  const chosen = ui.actingFor === null ? (ui.lookingThrough ?? "gm") : `seat:${ui.actingFor}`;
  return select("View as", chosen, audiences, choose);
}

/** For the host or the GM, while only others are awaited. @param {Context} context */
function hurryButton(context) {
  const { view, you, held, draft, act } = context;
  const { seats } = view.waiting;
  const isHeldUp = view.status === "playing" && seats.length > 0 && !seats.includes(you.seat);
  if (!isHeldUp || !manages(context) || held.length > 1 || draft?.history.length) return null;
  return iconButton("bell", "Nudge, skip or replace a player", () => act.ui({ dialog: "people" }));
}
