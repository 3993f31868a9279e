/** Links to give out, and who can reach them. */

/** @import {Link, Links, Role} from "#types/table" */
/** @import {EventOn} from "../../lib/dom.js" */
/** @import {Context} from "../types.js" */
import { confirmButton } from "../../game/forms.js";
import { button, fold, icon } from "../../lib/controls.js";
import { h } from "../../lib/dom.js";
import { copyToClipboard } from "../../lib/io.js";

const REACH = {
  computer: "Only this computer can open these links.",
  network: "Anyone on your local network can open these links.",
  internet: "Anyone on the internet who has one of these links can open it.",
};

/** What each link is for, by its title. */
const PURPOSES = {
  Players: "They choose a side, and give orders.",
  Spectators: "They follow the game live, and cannot act.",
  "Big screen": "For a TV or a stream: it opens at once, with no controls.",
  "Another GM": "Whoever opens it sees every secret.",
  "Your seat": "Opens your own seat on another device. Keep it to yourself.",
};

/** Return the links that this seat may give out, and its own. @param {Context} context */
export function invitesDialog(context) {
  const { links } = context.ui;
  if (!links) return h("p", null, "Fetching the links…");

  const { player, spectator, gm } = links.invites;
  /** @param {keyof typeof PURPOSES} title @param {Link} link @param {Role} [role] */
  const section = (title, link, role) => linkSection(context, title, PURPOSES[title], link, role);
  const ownSeat = section("Your seat", links.seat);
  return [
    reachNote(links),
    player && section("Players", player, "player"),
    spectator && section("Spectators", spectator, "spectator"),
    links.screen && section("Big screen", links.screen),
    player &&
      h(
        "p.aside",
        null,
        "Sharing this screen? A curtain keeps your orders apart. ",
        button("Add a player here", () => location.assign(new URL(player.url).pathname)),
      ),
    gm && fold("Invite another GM", section("Another GM", gm, "gm")),
    player ? fold("Your own private link", ownSeat) : ownSeat,
  ];
}

/** Return the link that has just been made for another seat. @param {Context} context */
export function newLinkDialog(context) {
  const { ui, view, actions } = context;
  if (!ui.newLink) return null;

  const { made, links } = ui.newLink;
  const { seat, token } = made;
  const name = view.seats[seat]?.name ?? "the spectator";
  const purpose = `Send it to ${name} alone. The old link no longer works, and this one can be shown again from People until you leave this page.`;
  const link = links?.seat ?? { url: `${location.origin}/seat/${token}`, qr: "" };
  return [
    linkSection(context, `${view.seats[seat]?.name ?? "The spectator"}'s seat`, purpose, link),
    links
      ? reachNote(links)
      : h(
          "p.aside",
          null,
          "Its QR code could not be fetched. The link has this page’s address, which others may not be able to reach. ",
          button("Try again", () => actions.showNewLink(made)),
        ),
  ];
}

/** @param {Links} links */
function reachNote({ reach }) {
  const code = (/** @type {string} */ text) => h("code", null, text);
  return h(
    "div.reach",
    null,
    h("p", null, icon("globe"), h("b", null, REACH[reach])),
    reach === "computer" &&
      h(
        "p",
        null,
        "For friends on your Wi-Fi, start the server with ",
        code("seaboard serve --share"),
        ".",
      ),
    reach !== "internet" &&
      h(
        "p",
        null,
        "For distant friends, point a tunnel such as Tailscale Funnel or cloudflared at the server, and start it with ",
        code("SEABOARD_URL"),
        " set to the tunnel's address. Tables are kept over a restart.",
      ),
  );
}

/**
 * Return a link with its buttons. The link itself is shown only when asked for, because the screen
 * may be on a stream.
 * @param {Context} context @param {string} title @param {string} purpose @param {Link} link
 * @param {Role} [role] whose invite it is
 */
function linkSection(context, title, purpose, { url, qr }, role) {
  const { ui, actions } = context;
  const [copied, shown] = [ui.copied === url, ui.shownLink === url];
  const copy = async (/** @type {EventOn<HTMLElement>} */ event) => {
    await copyToClipboard(url, event.currentTarget);
    actions.setUi({ copied: url });
  };
  const renew = async () =>
    role && (await actions.send({ do: "renew_invite", role })) && actions.openInvites();
  const onfocus = (/** @type {EventOn} */ event) => event.target.select();
  const what = title.toLowerCase();

  return h(
    "section.share",
    { key: title, "aria-label": title },
    h("h3", null, title),
    h("p", null, purpose),
    h(
      "div.link-buttons",
      null,
      button([icon(copied ? "check" : "copy"), copied ? "Copied" : "Copy"], copy),
      button(shown ? "Hide" : "Show", () => actions.setUi({ shownLink: shown ? null : url })),
      role && confirmButton(context, "Renew", "Kill the old link", renew, `renew ${role}`),
    ),
    shown && [
      h("input", { readonly: true, value: url, "aria-label": `Link for ${what}`, onfocus }),
      qr && h("img", { src: qr, alt: `QR code for ${what}` }),
    ],
  );
}
