/** Names and ids for new pieces. None is numbered, since a gap would reveal a hidden piece. */

import { randomKey } from "../lib/data.js";

const LONGEST_STEM = 24;
const SHIPS = `Osprey Merlin Plover Curlew Fulmar Gannet Harrier Sandpiper Cormorant Lapwing Puffin
  Shearwater Albatross Goshawk Kingfisher Nightjar Redshank Skua Teal Whimbrel Avocet Bittern
  Dunlin Egret Falcon Guillemot Halcyon Ibis Linnet Mallard Oriole Pelican Raven Swallow`.split(
  /\s+/,
);

/** Return the piece's own name if it is free, or else a spare one at random.
 * @param {{name?: string}[]} others @param {string} [own] @param {string[]} [spare] */
export function freeName(others, own, spare = SHIPS) {
  const isFree = (/** @type {string} */ name) => others.every((other) => other.name !== name);
  if (own && isFree(own)) return own;
  const free = spare.filter(isFree);
  const pick = (/** @type {string[]} */ names) => names[Math.floor(Math.random() * names.length)];
  return free.length ? pick(free) : `${pick(spare)} ${pick(SHIPS)}`;
}

/** Return an id that is made from a name, with a random suffix if it is taken.
 * @param {string} name @param {string[]} taken */
export function freeId(name, taken) {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.slice(0, LONGEST_STEM).match(/[a-z0-9]+/g) ?? ["ship"];
  const id = words.join("-");
  return taken.includes(id) ? `${id}-${randomKey().split("-")[0]}` : id;
}
