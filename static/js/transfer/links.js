/** An imported table's new links, to be handed out. */

/** @import {EventOn} from "../lib/dom.js" */
import { button } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { copyToClipboard } from "../lib/io.js";

/**
 * @typedef {{seat: number, name: string, role: string, side: string | null, host: boolean,
 *   token: string, url: string}} NewSeat
 * @typedef {{table: string, title: string, seats: NewSeat[], spectators: {url: string},
 *   reach: string}} Imported
 */

/** Return the list of an imported table's links. @param {Imported} imported @param {string} csrf */
export function newLinks({ table, title, seats, spectators, reach }, csrf) {
  const anyone = h("p", null, h("b", null, "Spectators"), h("small", null, "One link for all"));
  return h(
    "section",
    { key: table, "aria-labelledby": "imported" },
    h("h2", { id: "imported", tabindex: -1 }, `${title} is ready`),
    h(
      "p",
      null,
      "Take your own seat, and give each person their link and nobody else's. Do it before you close this tab: no other page lists them.",
    ),
    reach === "computer" &&
      h(
        "p.hint",
        null,
        "Only this computer can open these links. To let others in, start the server with ",
        h("code", null, "--share"),
        " before you import.",
      ),
    h(
      "ul.rows",
      null,
      seats.map((seat) => seatRow(seat, csrf)),
      h("li", null, anyone, copyButton(spectators.url, "spectators")),
    ),
  );
}

/** Return a seat's row. The seat opens in another tab, so that the list stays open.
 * @param {NewSeat} seat @param {string} csrf */
function seatRow({ name, role, side, host, token, url }, csrf) {
  const place = [role === "gm" && "GM", side, host && "host"].filter(Boolean).join(", ");
  return h(
    "li",
    null,
    h("p", null, h("b", null, h("bdi", null, name)), h("small", null, place || "No side")),
    h(
      "form",
      { method: "post", action: `/seat/${token}`, target: "_blank" },
      h("input", { type: "hidden", name: "csrfmiddlewaretoken", value: csrf }),
      h("button", { "aria-label": `This is me: ${name}` }, "This is me"),
    ),
    copyButton(url, name),
  );
}

/** @param {string} url @param {string} whose */
function copyButton(url, whose) {
  const copy = async (/** @type {EventOn<HTMLElement>} */ { currentTarget }) => {
    await copyToClipboard(url, currentTarget);
    currentTarget.textContent = "Copied";
  };
  return button("Copy link", copy, { "aria-label": `Copy link for ${whose}` });
}
