/** The bar that always says what to do, or whom we wait for, with one main button. */

/** @import {Context, PromptContent} from "../types.js" */
import {
  audienceName,
  canAskAdvice,
  canManage,
  isComputerSide,
  myPrompt,
  mySeat,
  takesPart,
  turnsBehind,
  waitingFor,
} from "../../game/seats.js";
import { button, icon, iconButton, MAIN, select } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { FOCUS_REGION } from "../../lib/focus.js";
import { pluralize } from "../../lib/text.js";
import { lobbyPrompt } from "./lobby.js";
import { refusedPrompt } from "./refused-seat.js";

/** Return the prompt bar, with its text, the game's warning and its buttons.
 * @param {Context} context @param {PromptContent} content */
export function promptBar(context, { text, note, urgent, buttons, isMeeting }) {
  const warning = context.game.warning(context);
  return h(
    "section.prompt",
    { "aria-label": "Prompt", class: { urgent }, ...FOCUS_REGION },
    h(
      "div",
      null,
      h("p", null, text),
      note && h("small.hint", null, note),
      warning && h("p.caution", { role: "alert" }, icon("triangle-alert"), warning),
    ),
    h(
      "div.buttons",
      stepGuardProps(context),
      viewAsChoice(context),
      battleButton(context, isMeeting),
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

/** Return the props that give the buttons within an element a new meaning in each step that
 * awaits us. @param {Context} context */
export function stepGuardProps(context) {
  return { "data-means": myPrompt(context) ? context.view.step : "" };
}

/** @param {Context} context @param {boolean} [main] */
function battleButton({ view, actions }, main) {
  const open = () => actions.openCampaign("battle");
  return (
    view.meetings && button([icon("swords"), "Battle"], open, { key: "battle", class: { main } })
  );
}

/** Return what the prompt bar says and offers, in the table's present state.
 * @param {Context} context @returns {PromptContent} */
export function promptContentOf(context) {
  const { view, ui, actions } = context;
  if (ui.closeReason || ui.connection === "refused") return refusedPrompt(context);
  if (ui.viewingAs) {
    return { text: `You see exactly what ${audienceName(view, ui.viewingAs)} can see.` };
  }
  if (view.archived) {
    const reopen = () => actions.send({ do: "archive_table", archived: false });
    const buttons = canManage(context) && button("Reopen", reopen, MAIN);
    if (!view.full) return { text: "This table is archived.", buttons };
    const text = "This table's storage is full, so play has stopped. Export it in Table settings.";
    return { text, buttons: h("a.button", { href: "/" }, "New table") };
  }
  if (view.status === "lobby") return lobbyPrompt(context);
  if (view.status === "paused") {
    const resume = button("Resume", () => actions.send({ do: "pause", paused: false }), MAIN);
    return { text: "The GM has paused the game.", buttons: context.you.role === "gm" && resume };
  }
  if (view.status === "over" && view.voyage) return battleOverPrompt(context);
  if (view.status === "playing" && view.resigned.includes(context.you.side ?? "")) {
    return { text: `Your side has resigned. Waiting for ${waitingFor(view)}.` };
  }
  if (ui.sealQuestion) return sealQuestionPrompt(context, ui.sealQuestion.text);
  const own = context.game.promptContent?.(context);
  if (own) return own;
  if (view.status === "over" && ui.playback) return { text: "The last of it is playing out…" };
  if (view.status === "over") return gameOverPrompt(context);
  return context.game.hasOrders(context) ? ordersPrompt(context) : waitingPrompt(context);
}

/** Return the prompt that asks about an order that cannot be undone.
 * @param {Context} context @param {string} text @returns {PromptContent} */
function sealQuestionPrompt({ actions }, text) {
  const back = button("Go back", () => actions.setUi({ sealQuestion: null }), { key: "back" });
  return { text, urgent: true, buttons: [back, button("Yes, seal it", actions.seal, MAIN)] };
}

/** Return the prompt with the result. Leaving is not its main button, since the next scene is
 * played here.
 * @param {Context} context @returns {PromptContent} */
function gameOverPrompt(context) {
  const { view, actions } = context;
  const text = view.game.result?.text ?? "";
  if (canManage(context)) return { text, buttons: button("Play again", actions.openScenes, MAIN) };

  const seats = Object.values(view.seats);
  const manager = seats.find(({ role }) => role === "gm") ?? seats.find(({ host }) => host);
  const note = `${manager?.name} can set up another scene here.`;
  return { text, note, buttons: h("a.button", { href: "/" }, "New table") };
}

/** @param {Context} context @returns {PromptContent} */
function battleOverPrompt({ view, actions }) {
  const text = view.game.result?.text ?? "";
  if (!view.outcome) return { text: `${text} The GM will say what carries back to the voyage.` };
  const open = () => actions.setUi({ dialog: "outcome" });
  return { text, urgent: true, buttons: button("Back to the voyage", open, MAIN) };
}

/** @param {Context} context @returns {PromptContent} */
function ordersPrompt(context) {
  const { view, ui, draft, fault, actions } = context;
  const asked = myPrompt(context);
  const edited = Boolean(draft?.history.length);
  const undo = iconButton("undo-2", "Undo", actions.undo, { disabled: !edited });
  const seal = (/** @type {string} */ label, /** @type {boolean} */ ready) => {
    const words = ui.sealing && ui.connection !== "open" ? "Sending…" : label;
    const props = { ...MAIN, "aria-disabled": !ready || ui.sealing };
    return button([icon("stamp"), words], actions.seal, props);
  };

  if (asked) {
    const advice = iconButton("lightbulb", "Ask for advice", actions.requestAdvice);
    const main = seal(context.game.sealLabel?.(context) ?? "Seal", !fault);
    return {
      text: asked.text,
      urgent: true,
      buttons: [canAskAdvice(context) && advice, undo, main],
    };
  }
  if (edited) {
    const text = "Your sealed orders stand until you seal these instead.";
    return { text, urgent: true, buttons: [undo, seal("Seal again", !fault)] };
  }
  const text = `Waiting for ${waitingFor(view)}. You can still amend.`;
  return { text, buttons: seal("Sealed", false) };
}

/** @param {Context} context @returns {PromptContent} */
function waitingPrompt(context) {
  const { view, you, actions } = context;
  const delay = turnsBehind(context);
  const text = delay
    ? `You are kept ${pluralize(delay, "turn")} behind the game.`
    : `Waiting for ${waitingFor(view)}.`;
  const { posts = [], lent = [] } = mySeat(context) ?? {};
  const hasPosts = posts.length > 0;
  const whyIdle = posts.map((post) => view.game.out_of_play?.[post]);
  if (hasPosts && whyIdle.every(Boolean)) return { text: [...new Set(whyIdle), text].join(" ") };
  if (!hasPosts && (lent.length || isComputerSide(view, you.side))) {
    const back = () => actions.send({ do: "take_side", side: you.side ?? "" });
    const role = isComputerSide(view, you.side) ? "commands your side" : "stands in for you";
    return { text: `The computer ${role}. ${text}`, buttons: button("Take command", back, MAIN) };
  }
  if (you.side && !hasPosts) {
    const arrange = button("Who commands what", () => actions.setUi({ dialog: "table" }));
    return { text: `You command nothing until a post is passed to you. ${text}`, buttons: arrange };
  }
  const join = button("Join a side", () => actions.setUi({ dialog: "table" }), MAIN);
  return { text, buttons: you.role === "player" && !you.side && join };
}

/** @param {Context} context */
function viewAsChoice(context) {
  const { view, you, ui, actions } = context;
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
      ? actions.actFor(view.seats[id.slice(5)])
      : actions.viewAs(id === "gm" ? null : id);
  const chosen = ui.actingFor === null ? (ui.viewingAs ?? "gm") : `seat:${ui.actingFor}`;
  return select("View as", chosen, audiences, choose);
}

/** Return the button with which the host or the GM hurries others, while only others are awaited.
 * @param {Context} context */
function hurryButton(context) {
  const { view, you, held, draft, actions } = context;
  const { seats } = view.waiting;
  const isHeldUp = view.status === "playing" && seats.length > 0 && !seats.includes(you.seat);
  if (!isHeldUp || !canManage(context) || held.length > 1 || draft?.history.length) return null;
  return iconButton("bell", "Nudge, skip or replace a player", () =>
    actions.setUi({ dialog: "people" }),
  );
}
