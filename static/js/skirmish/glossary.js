/** A skirmish's sea terms. */

/** @type {import("../table/glossary/finder.js").Term[]} */
export const TERMS = [
  {
    name: "Bear",
    forms: "bears?",
    rule: "arcs",
    text: "Guns bear on a ship that lies in their arc: fore, aft, port or starboard. Each arc fires and reloads by itself.",
  },
  {
    name: "Belay",
    forms: "belay(?:s|ed)?",
    rule: "holding-course",
    text: "Stop holding course, so that you are asked for her next move.",
  },
  {
    name: "Defense",
    forms: "defense",
    rule: "volley",
    text: "What a volley's roll must reach to hit her. An enemy's is secret, so your chance is given as a range.",
  },
  {
    name: "Drift",
    forms: "drift(?:s|ed|ing)?",
    rule: "drift",
    text: "The wind pushes every ship a little downwind at the end of her turn, unless she is anchored or aground.",
  },
  {
    name: "Fall off",
    forms: "fall(?:s|ing)? off",
    rule: "luffing",
    text: "To turn away from the wind, back to the side that she came from. She makes no headway in that round.",
  },
  {
    name: "Grapple",
    forms: "grappl(?:es?|ed|ing)",
    rule: "grappling",
    text: "To hook on to a ship close alongside. The two then drift together, and their crews fight hand to hand.",
  },
  {
    name: "Haul",
    forms: "haul(?:s|ed|ing)?(?: round)?",
    rule: "hauling",
    text: "To go about the long way, with her stern passing through the wind. It takes more turns than a tack, but no roll.",
  },
  {
    name: "Head to wind",
    forms: "head to wind|wind dead ahead",
    rule: "luffing",
    text: "Pointing straight into the wind, where her sails give no speed, even after a tack.",
  },
  {
    name: "In irons",
    forms: "(?:in|out of) irons|miss(?:es|ed) stays",
    rule: "in-irons",
    text: "Stuck head to wind after a failed tack, which is called missing stays. She drifts backward, and each new try is a little easier. If she cannot tack, she may fall off.",
  },
  {
    name: "Lay the guns",
    forms: "la(?:ys?|ying) the guns|guns laid",
    rule: "jobs",
    text: "To aim them with care. It is a job for one of the party, and adds 2 to the next volley.",
  },
  {
    name: "Maneuverability",
    forms: "maneuverability",
    rule: "maneuverability",
    text: "How many turns of one heading she can make in a round. Under sail she has one fewer if any is toward the wind and ends forward of the beam.",
  },
  {
    name: "Port",
    forms: "port",
    rule: "arcs",
    text: "A ship's left side, as you look forward from her deck.",
  },
  {
    name: "Rake",
    forms: "rak(?:es?|ed|ing)",
    rule: "saves",
    text: "To fire down an enemy's length, from ahead or astern. Her save against the damage is 2 worse.",
  },
  {
    name: "Rigging",
    forms: "rigging",
    rule: "damage",
    text: "Her masts, ropes and sails. Damage there costs her Maneuverability, and at the worst she cannot move.",
  },
  {
    name: "Sea Lore",
    forms: "sea lore",
    rule: "sea-lore",
    text: "The skill of foretelling a change of wind. Only your side is told.",
  },
  {
    name: "Starboard",
    forms: "starboard",
    rule: "arcs",
    text: "A ship's right side, as you look forward from her deck.",
  },
  {
    name: "Strike",
    forms: "strikes?|struck",
    rule: "morale",
    text: "To haul down her flag and give up. A crew strikes when it fails a morale roll after grave damage, or loses a boarding.",
  },
  {
    name: "Tack",
    forms: "tack(?:s|ed|ing)?",
    rule: "tacking",
    text: "To go about the short way, with her bow passing through the wind. It takes a roll. After a success the headings that she only swings through cost no speed, and a failure leaves her in irons.",
  },
  {
    name: "Toughness",
    forms: "toughness",
    rule: "saves",
    text: "What she adds to her save when she is hit. The more that the save fails by, the worse the box that is crossed off.",
  },
  {
    name: "Will",
    forms: "^will$",
    rule: "morale",
    text: "Her crew's quality plus her commander's bonus. It is added to rolls for morale and boarding.",
  },
  {
    name: "Wind dead astern",
    forms: "(?:wind )?dead astern",
    rule: "speed",
    text: "The wind is straight behind her. She loses a tenth of her speed.",
  },
  {
    name: "Wind off the beam",
    forms: "(?:wind )?off the beam|abeam",
    rule: "speed",
    text: "The wind comes from her side. She loses a quarter of her speed.",
  },
  {
    name: "Wind off the bow",
    forms: "(?:wind )?off the bow",
    rule: "speed",
    text: "The wind comes from ahead and to one side. She loses half her speed.",
  },
  {
    name: "Wind off the stern",
    forms: "(?:wind )?off the stern",
    rule: "speed",
    text: "The wind comes from behind and to one side. She has all her speed.",
  },
];
