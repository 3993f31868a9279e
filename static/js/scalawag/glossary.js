/** The sea terms of Scalawag Seas. */

/** @type {import("../table/glossary/finder.js").Term[]} */
export const TERMS = [
  {
    name: "Aft",
    forms: "aft",
    rule: "flow",
    text: "The back of the ship. Damage that it cannot take flows on to her starboard side.",
  },
  {
    name: "Bear",
    forms: "bears?|arcs?",
    rule: "arcs",
    text: "A weapon bears on a ship that is in range and in its arc: the pale field ahead, to port or to starboard.",
  },
  {
    name: "Bilge",
    forms: "bilge",
    rule: "sinking",
    text: "The bottom of her hull. Damage flows there from her sides, and if it is destroyed she sinks as the round ends.",
  },
  {
    name: "Bridge",
    forms: "bridge",
    rule: "sinking",
    text: "Where she is commanded from. Damage flows there from her mast, and if it is destroyed she sinks as the round ends.",
  },
  {
    name: "Chain shot",
    forms: "chain(?: shot)?",
    rule: "damage",
    text: "It strikes as two halves, each in an area of its own. A half that finds the mast counts double.",
  },
  {
    name: "Corvette",
    forms: "corvettes?",
    rule: "costs",
    text: "The lightest class, up to 45 tons. She turns for nothing, and can take cover among rocks and on islands.",
  },
  {
    name: "Cruising",
    forms: "cruis(?:es|ing)",
    rule: "modes",
    text: "The slowest mode, in which she may go ahead, go astern and turn. Her own shots need 1 more to hit.",
  },
  {
    name: "Flanking",
    forms: "flank(?:s|ing)",
    rule: "modes",
    text: "The fastest mode, in which she may only go straight ahead. Her own shots need 3 more to hit.",
  },
  {
    name: "Full steam",
    forms: "full steam",
    rule: "modes",
    text: "The middle mode, in which she may go ahead and turn. Her own shots need 2 more to hit.",
  },
  {
    name: "Grapeshot",
    forms: "grape(?:shot)?",
    rule: "damage",
    text: "A spray of small shot. Another roll of two dice gives its damage, which all falls on one area.",
  },
  {
    name: "Long nine",
    forms: "long nines?",
    rule: "weapons",
    text: "A light gun that hits hard for its weight of shot. It fires round shot or grape.",
  },
  {
    name: "Magazine",
    forms: "magazines?",
    rule: "ammunition",
    text: "The store of shot that all her weapons share. Each shot spends a round, hit or miss, and a supply island gives more.",
  },
  {
    name: "Port",
    forms: "port",
    rule: "arcs",
    text: "A ship's left side, as you look forward from her deck.",
  },
  {
    name: "Round shot",
    forms: "round shot",
    rule: "damage",
    text: "The plain iron ball. It does the weapon's whole damage to one area.",
  },
  {
    name: "Rudder",
    forms: "rudder",
    rule: "modes",
    text: "What she steers with. Once it is destroyed she cannot turn.",
  },
  {
    name: "Sinking",
    forms: "sinking",
    rule: "sinking",
    text: "Her bridge or bilge is destroyed. She goes down as the round ends, and until then may still fire and be fired at.",
  },
  {
    name: "Starboard",
    forms: "starboard",
    rule: "arcs",
    text: "A ship's right side, as you look forward from her deck.",
  },
  {
    name: "Tonnage",
    forms: "tonnage|tons",
    rule: "tonnage",
    text: "A ship's size. A heavier one has more health, armor and weapons, and less speed.",
  },
];
