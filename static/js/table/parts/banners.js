/** The banners: those under the prompt, which ask something, and those over the chart, which tell. */

/** @import {Child, Tag} from "../../dom.js" */
/** @import {Context, Ui} from "../types.js" */
import { button, icon, iconButton } from "../../controls.js";
import { h } from "../../dom.js";
import { later } from "../later.js";
import { notesClash } from "../notes.js";
import { isInPlay } from "../people.js";
import { refusalText } from "./cite.js";
import { guide } from "./guide.js";
import { advice, drawOffer, requests } from "./requests.js";
import { LINK_IS_DEAD, whyShutOut } from "./shut-out.js";
import { stallBanner } from "./stall.js";

const endings = later(() => import("./ending.js"));
const askedInOrder = inOrderOfArrival();
const toldInOrder = inOrderOfArrival();

/** Return the banners under the prompt. @param {Context} context */
export function questions(context) {
  const all = [stallBanner(context), drawOffer(context), ...requests(context), advice(context)];
  return h("div.requests", null, guide(context), askedInOrder(all));
}

/** Return the banners over the chart. @param {Context} context */
export function banners(context) {
  const { ui, view, game, act } = context;
  const pingsTo = act.talk.hearers().chosen?.to === "all" ? "" : ", not for everyone";
  const loss = isInPlay(view) && [ui.lapse, ui.dropped].filter(Boolean).join(" ");
  const isRefused = ui.link === "refused";
  const told = toldInOrder([
    // When no cause is known, the prompt says all that there is to say.
    !(isRefused && !ui.shutOut) && linkBanner(ui),
    ui.notice &&
      !isRefused &&
      !ui.dialog &&
      dismissible("refusal", refusalText(view, ui.notice), () => act.ui({ notice: null })),
    ui.nudge && dismissible("nudge", ui.nudge, () => act.ui({ nudge: null })),
    loss && dismissible("loss", loss, () => act.ui({ lapse: null, dropped: null })),
    notesClash(context) &&
      !ui.dialog &&
      h(
        "p.banner.refusal",
        { key: "notes", role: "alert" },
        h("span", null, "Your notes are not saved, because they were also changed elsewhere."),
        button("Compare them", () => act.ui({ dialog: "gm" })),
      ),
    ui.missed &&
      h(
        "p.banner",
        { key: "missed" },
        h("span", null, `While you were away: ${game.TURN.toLowerCase()} ${ui.missed.turn}`),
        button("Skip", act.skip),
      ),
    ui.pointing && h("p.banner.tip", { key: "ping" }, `Tap the place to ping${pingsTo}.`),
  ]);
  return h("div.banners", null, told, view.status === "over" && endings(context)?.ending(context));
}

/** Return the banner that says that the link is lost or refused, if it is. @param {Ui} ui */
export function linkBanner(ui) {
  const { link } = ui;
  if (link === "refused") {
    const why = `${LINK_IS_DEAD} ${whyShutOut(ui)}`;
    return h("p.banner.refusal", { key: link, role: "alert" }, why);
  }
  const quiet = "Reconnecting. Your orders are kept, and will be sent.";
  const props = { key: link, role: "status" };
  return link === "lost" && h("p.banner.lost", props, icon("wifi-off"), quiet);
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
function inOrderOfArrival() {
  /** @type {unknown[]} */
  let shown = [];
  return (/** @type {(Tag | false | "" | null)[]} */ candidates) => {
    const byKey = new Map(candidates.flatMap((each) => (each ? [[each.props.key, each]] : [])));
    shown = [...new Set([...shown, ...byKey.keys()])].filter((key) => byKey.has(key));
    return shown.map((key) => byKey.get(key));
  };
}
