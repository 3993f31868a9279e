/** The banners: the requests under the prompt, and the notices over the chart. */

/** @import {Child, Tag} from "../../lib/dom.js" */
/** @import {Context, Ui} from "../types.js" */
import { refusalText } from "../../game/forms.js";
import { lazyImport } from "../../game/lazy-import.js";
import { canManage, isInPlay } from "../../game/seats.js";
import { button, icon, iconButton } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { guideRegion } from "../guide/load.js";
import { hasNotesConflict } from "../state/notes.js";
import { LINK_REFUSED, refusalReason } from "./refused-seat.js";
import { adviceBanner, drawOfferBanner, requestList, stallBanner } from "./requests.js";

const endingModule = lazyImport(() => import("./ending.js"));
const orderRequests = createArrivalOrder();
const orderNotices = createArrivalOrder();

/** Return the banners under the prompt. @param {Context} context */
export function requestBanners(context) {
  const all = [
    stallBanner(context),
    drawOfferBanner(context),
    ...requestList(context),
    adviceBanner(context),
  ];
  return h("div.requests", null, guideRegion(context), orderRequests(all));
}

/** Return the banners over the chart. @param {Context} context */
export function noticeBanners(context) {
  const { ui, view, game, actions } = context;
  const pingsTo = actions.chat.recipients().chosen?.to === "all" ? "" : ", not for everyone";
  const loss = isInPlay(view) && [ui.lapse, ui.dropped].filter(Boolean).join(" ");
  const isRefused = ui.connection === "refused";
  const notices = orderNotices([
    // When no cause is known, the prompt says all that there is to say.
    !(isRefused && !ui.closeReason) && connectionBanner(ui),
    ui.notice &&
      !isRefused &&
      !ui.dialog &&
      dismissible("refusal", refusalText(view, ui.notice), () => actions.setUi({ notice: null })),
    ui.nudge && dismissible("nudge", ui.nudge, () => actions.setUi({ nudge: null })),
    loss && dismissible("loss", loss, () => actions.setUi({ lapse: null, dropped: null })),
    sizeWarning(context),
    hasNotesConflict(context) &&
      !ui.dialog &&
      h(
        "p.banner.refusal",
        { key: "notes", role: "alert" },
        h("span", null, "Your notes are not saved, because they were also changed elsewhere."),
        button("Compare them", () => actions.setUi({ dialog: "gm" })),
      ),
    ui.missed &&
      h(
        "p.banner",
        { key: "missed" },
        h("span", null, `While you were away: ${game.TURN.toLowerCase()} ${ui.missed.turn}`),
        button("Skip", actions.skipAnimation),
      ),
    ui.isPinging && h("p.banner.tip", { key: "ping" }, `Tap the place to ping${pingsTo}.`),
  ]);
  const ending = view.status === "over" && endingModule(context)?.endingBanner(context);
  return h("div.banners", null, notices, ending);
}

/** Return the banner that tells the host and the GM that the table is nearly full, if it is.
 * @param {Context} context */
function sizeWarning(context) {
  const { ui, view, actions } = context;
  const isDue = view.nearly_full && !view.archived && canManage(context) && !ui.knowsTableIsFull;
  const text =
    "This table has used most of its storage, and play will stop for good when it is full. " +
    "Finish this game, and start the next at a new table.";
  return isDue ? dismissible("size", text, () => actions.setUi({ knowsTableIsFull: true })) : null;
}

/** Return the banner that says that the connection is lost or refused, if it is. @param {Ui} ui */
export function connectionBanner(ui) {
  const { connection } = ui;
  if (connection === "refused") {
    const why = `${LINK_REFUSED} ${refusalReason(ui)}`;
    return h("p.banner.refusal", { key: connection, role: "alert" }, why);
  }
  const text = "Reconnecting. Your orders are kept, and will be sent.";
  const props = { key: connection, role: "status" };
  return connection === "lost" && h("p.banner.lost", props, icon("wifi-off"), text);
}

/** @param {string} key @param {Child} text @param {() => void} dismiss */
function dismissible(key, text, dismiss) {
  const refusal = key === "refusal";
  return h(
    "p.banner",
    { key, class: { refusal }, role: refusal && "alert" },
    h("span", null, text),
    iconButton("x", "Dismiss", dismiss),
  );
}

/** Return a function that sorts keyed banners so that a new one goes below those on show. */
function createArrivalOrder() {
  /** @type {unknown[]} */
  let shown = [];
  return (/** @type {(Tag | false | "" | null)[]} */ candidates) => {
    const byKey = new Map(candidates.flatMap((each) => (each ? [[each.props.key, each]] : [])));
    shown = [...new Set([...shown, ...byKey.keys()])].filter((key) => byKey.has(key));
    return shown.map((key) => byKey.get(key));
  };
}
