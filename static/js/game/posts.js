/** Who commands which of a side's posts. */

/** @import {SideView} from "#types/table" */
/** @import {Context} from "../table/types.js" */
import { button, select } from "../lib/controls.js";
import { h } from "../lib/dom.js";
import { joinWithAnd } from "../lib/text.js";
import { canManage, mySeat, seatsOnSide } from "./seats.js";

/** Return the list of a side's posts with their holders, for a side that has players.
 * @param {Context} context @param {SideView} side */
export function postList(context, side) {
  const { view, you, actions } = context;
  const players = seatsOnSide(view, side.id);
  if (!players.length || view.status === "over") return null;

  const rows = Object.entries(side.posts).map(([post, name]) =>
    h("li", { key: post }, h("i", null, name), holderControl(context, side, post)),
  );
  const canDeal =
    view.status === "lobby" &&
    rows.length > 1 &&
    players.length > 1 &&
    (canManage(context) || you.side === side.id);
  return h(
    "details.fold",
    { open: you.side === side.id && !mySeat(context)?.posts.length },
    h("summary", null, "Who commands what"),
    h("ul.posts", null, rows),
    canDeal && button("Deal them out evenly", () => actions.send({ do: "deal", side: side.id })),
  );
}

/** @param {Context} context @param {SideView} side @param {string} post */
function holderControl(context, side, post) {
  const { view, you, actions } = context;
  const players = seatsOnSide(view, side.id);
  const holder = players.find((seat) => seat.posts.includes(post));
  const canArrange = you.role === "gm" || (canManage(context) && view.status === "lobby");
  const isOurs = holder ? holder === mySeat(context) : you.side === side.id;
  if (!canArrange && !isOurs) return h("bdi", null, holder?.name ?? "the computer");

  /** @type {[string, string][]} */
  const takers = players.map((seat) => [String(seat.seat), seat.name]);
  takers.push(["computer", "the computer"]);
  const pass = (/** @type {string} */ to) =>
    actions.send({ do: "pass_posts", posts: [post], to: Number(to) || "computer" });
  const chosen = String(holder?.seat ?? "computer");
  return select(`Who commands ${side.posts[post]}`, chosen, takers, pass);
}

/** Return the buttons that hand a ship to a teammate or, if we have others, to the computer.
 * @param {Context} context @param {{post: string, along?: string[]}} passing the post to pass, and
 * the names of any ships that must go with her @param {boolean} hasOthers */
export function passButtons({ view, you, actions }, { post, along = [] }, hasOthers) {
  const others = along.length ? `, with ${joinWithAnd(along)}` : "";
  const pass = (/** @type {string} */ name, /** @type {"computer" | number} */ to) => {
    const send = () => actions.send({ do: "pass_posts", posts: [post], to });
    return button(`Pass to ${name}${others}`, send, { key: to, "data-means": post });
  };
  const mates = seatsOnSide(view, you.side ?? "").filter(({ seat }) => seat !== you.seat);
  return [
    mates.map(({ seat, name }) => pass(name, seat)),
    hasOthers && pass("the computer", "computer"),
  ];
}
