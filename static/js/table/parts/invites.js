/** Links to give out, and who can reach them. */

/** @import {Context, Links, SharedLink} from "../types.js" */
import { button, icon } from "../../controls.js";
import { h } from "../../dom.js";

const REACH = {
  computer: "Only this computer can open these links.",
  network: "Anyone on your local network can open these links.",
  internet: "Anyone on the internet who has one of these links can open it.",
};

/** @param {Context} context */
export function invites(context) {
  const { links } = context.ui;
  if (!links) return h("p", null, "Fetching the links…");

  const { player, spectator, gm } = links.invites;
  const ownSeat = share(
    context,
    "Your seat",
    "Opens your own seat on another device. Keep it to yourself.",
    links.seat,
  );
  return [
    reach(links),
    player && share(context, "Players", "They choose a side, and give orders.", player),
    spectator &&
      share(context, "Spectators", "They follow the game live, and cannot act.", spectator),
    player &&
      h(
        "p.aside",
        null,
        "Sharing this screen? ",
        h("a", { href: new URL(player.url).pathname }, "Add a player here"),
        ", and a curtain keeps your orders apart.",
      ),
    gm &&
      h(
        "details.fold",
        null,
        h("summary", null, "Invite another GM"),
        share(context, "Another GM", "Whoever opens it sees every secret.", gm),
      ),
    player
      ? h("details.fold", null, h("summary", null, "Your own private link"), ownSeat)
      : ownSeat,
  ];
}

/** @param {Links} links */
function reach({ reach: how }) {
  const code = (/** @type {string} */ text) => h("code", null, text);
  return h(
    "div.reach",
    null,
    h("p", null, icon("globe"), h("b", null, REACH[how])),
    how === "computer" &&
      h(
        "p",
        null,
        "For friends on your Wi-Fi, start the server with ",
        code("seaboard serve --share"),
        ".",
      ),
    how !== "internet" &&
      h(
        "p",
        null,
        "For distant friends, point a tunnel such as Tailscale Funnel or cloudflared at the server, and start it with ",
        code("SEABOARD_URL"),
        " set to the tunnel's address. Tables are kept over a restart.",
      ),
  );
}

/** @param {Context} context @param {string} title @param {string} purpose @param {SharedLink} link */
function share({ ui, act }, title, purpose, { url, qr }) {
  const copy = async (/** @type {any} */ event) => {
    event.currentTarget.previousElementSibling.select();
    // The clipboard API is missing on plain HTTP, which is how a LAN is served.
    if (navigator.clipboard) await navigator.clipboard.writeText(url);
    else document.execCommand("copy");
    act.ui({ copied: url });
  };
  const onfocus = (/** @type {any} */ event) => event.target.select();
  const copied = ui.copied === url;

  return h(
    "section.share",
    { key: title },
    h("h3", null, title),
    h("p", null, purpose),
    h(
      "div.field",
      null,
      h("input", {
        readonly: true,
        value: url,
        "aria-label": `Link for ${title.toLowerCase()}`,
        onfocus,
      }),
      button([icon(copied ? "check" : "copy"), copied ? "Copied" : "Copy"], copy),
    ),
    h("img", { src: qr, alt: `QR code for ${title.toLowerCase()}` }),
  );
}
