/** The side panel, which on a phone is a bottom sheet with tabs. */

/** @import {Click} from "../../lib/controls.js" */
/** @import {Context, Ui} from "../types.js" */
import { lazyImport } from "../../game/lazy-import.js";
import { button, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { errorBoundary } from "../../lib/errors.js";
import { FOCUS_REGION } from "../../lib/focus.js";
import { chartDescription } from "./chart.js";
import { chatForm } from "./chat.js";
import { logPanel } from "./log.js";
import { stepGuardProps } from "./prompt.js";

const lobbyModule = lazyImport(() => import("./lobby.js"));
/** Return the overrule form's module, or undefined until it has loaded. */
export const overruleModule = lazyImport(() => import("./overrule.js"));

/** Return the side panel: the orders, the ships' sheets, the log and the chat.
 * @param {Context} context */
export function sidePanel(context) {
  const { view, game, draft, ui, actions } = context;
  const inLobby = view.status === "lobby";
  const usual = inLobby ? "Lobby" : "Orders";
  const name = ui.overruling ? "Overrule" : usual;
  const first = errorBoundary("This form", () => firstTabContents(context));
  const tab = ui.tab === "orders" && !first ? "sheet" : ui.tab;
  const needsTallPanel = inLobby || Boolean(game.needsTallPanel?.(context));
  const isTall = ui.resized === needsTallPanel ? !needsTallPanel : needsTallPanel;
  const resized = ui.resized === needsTallPanel ? null : needsTallPanel;
  const resize = () => actions.setUi({ resized, tab: tab ?? "orders" });
  const after = (/** @type {HTMLElement} */ pane) => resetScroll(pane, draft?.command.do);
  const ordersProps = { onclick: releaseFocus, ...FOCUS_REGION, ...stepGuardProps(context) };

  return h(
    "div.panel",
    { "data-tab": tab ?? "none", class: { tall: isTall && tab } },
    h(
      "div.tabs",
      null,
      Boolean(first) && tabButton(context, "orders", name, tab),
      tabButton(context, "sheet", "Ships", tab),
      tabButton(context, "log", "Log", tab),
      iconButton("chevron-up", isTall ? "Lower the panel" : "Raise the panel", resize),
    ),
    h(
      "div.panel-content",
      { key: name, after },
      Boolean(first) && h("section.orders", { "aria-label": name, ...ordersProps }, first),
      h(
        "section.sheet",
        { "aria-label": "Ship's sheet", ...FOCUS_REGION },
        game.sheet(context),
        errorBoundary("The chart in words", () => chartDescription(context)),
      ),
    ),
    h(
      "section.log-section",
      { "aria-label": "Log and chat" },
      h("h2.sr-only", null, "Log and chat"),
      errorBoundary("The log", () => logPanel(context)),
      errorBoundary("The chat", () => chatForm(context)),
    ),
  );
}

/** Return the overrule form, the lobby or the orders. A form that is still loading keeps its tab.
 * @param {Context} context */
function firstTabContents(context) {
  const { view, game, draft, ui } = context;
  if (ui.overruling) return [overruleModule(context)?.overruleForm(context)];
  if (view.status === "lobby") return [lobbyModule(context)?.lobby(context)];
  return draft && game.orders(context);
}

/** @param {Context} context @param {Ui["tab"]} tab @param {string} label @param {Ui["tab"]} open */
function tabButton({ wholeLog: entries, whispers, ui, actions }, tab, label, open) {
  const unread = entries.filter(({ n, kind }) => n > ui.logRead && ["say", "roll"].includes(kind));
  unread.push(...whispers.filter(({ after }) => after >= ui.logRead));
  const badge = tab === "log" && open !== "log" && unread.length > 0 && h("b", null, unread.length);
  const logRead = [tab, open].includes("log") ? (entries.at(-1)?.n ?? 0) + 0.5 : ui.logRead;
  const toggle = () => actions.setUi({ tab: tab === open ? null : tab, logRead });
  return button([label, badge], toggle, { key: tab, "aria-expanded": tab === open });
}

/** Take the focus from a button after a click, so that Enter seals and does not press it again.
 * @param {Click} event */
function releaseFocus(event) {
  if (event.detail > 0)
    /** @type {HTMLElement | null} */ (event.target.closest("button, summary"))?.blur();
}

/** Scroll to the top of the form when the kind of order changes.
 * @param {HTMLElement} pane @param {string} [order] */
function resetScroll(pane, order = "") {
  if ((pane.dataset.order ?? order) !== order) pane.scrollTop = 0;
  pane.dataset.order = order;
}
