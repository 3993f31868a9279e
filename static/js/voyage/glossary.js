/** A voyage's sea terms. */

/** The words that the page explains, each with the rule that it belongs to.
 * @type {import("../table/glossary/finder.js").Term[]} */
export const TERMS = [
  {
    name: "Aloft",
    forms: "aloft",
    rule: "sight",
    text: "Up the mast. A tall ship's lookout sees land a square further from there than from the deck.",
  },
  {
    name: "Battered",
    forms: "battered",
    rule: "seaworthiness",
    text: "The least harm that a storm can do. Her seaworthiness is 1 less until she is repaired in port.",
  },
  {
    name: "Belay",
    forms: "belay(?:s|ed)?",
    rule: "standing-orders",
    text: "Stop! The days no longer pass by themselves, and you are asked for new orders.",
  },
  {
    name: "Berth",
    forms: "berths?",
    rule: "berths",
    text: "Where a ship lies at rest: at anchor, in dock or on a beach. Each is safer in a storm than the open sea, and safer still in a bay.",
  },
  {
    name: "Crippled",
    forms: "crippled",
    rule: "seaworthiness",
    text: "Badly harmed. Her seaworthiness is 2 less and her movement is halved, until she is repaired in port.",
  },
  {
    name: "d6, d20",
    forms: "\\d?d(?:3|4|6|8|10|20)",
    rule: "sailing",
    text: "A die with that many sides, and 3d6 is three of six sides. The day's sailing die gives the most squares that she can go.",
  },
  {
    name: "Drift",
    forms: "drift(?:s|ed|ing)?",
    rule: "drift",
    text: "A storm pushes her up to 2 squares in any direction. Out of sight of land, you are not told where.",
  },
  {
    name: "Favourable",
    forms: "favourable",
    rule: "weather",
    text: "A wind that serves for any course. The other weathers are still, when sails are useless, and stormy.",
  },
  {
    name: "Fix",
    forms: "fix",
    rule: "fix",
    text: "Learning where you truly are, by sighting a known port or landmark. Your ship moves to her right place on the chart.",
  },
  {
    name: "Founder",
    forms: "founder(?:s|ed)?",
    rule: "seaworthiness",
    text: "To fill and sink. It comes of failing a seaworthiness check by 10 or more.",
  },
  {
    name: "Leg",
    forms: "legs?",
    rule: "course",
    text: "One straight stretch of a course, such as 5 squares east. She sails the legs in order, over as many days as they take.",
  },
  {
    name: "Lie to",
    forms: "l(?:ies?|ying) to(?! the)",
    rule: "berths",
    text: "To wait afloat where she is, with no anchor down.",
  },
  {
    name: "Neck",
    forms: "necks?",
    rule: "coasts",
    text: "Land one square wide, with water on both sides. No ship can cross it: she leaves by the side that she came from.",
  },
  {
    name: "Reckoning",
    forms: "reckoning",
    rule: "navigation",
    text: "Where your navigator believes that you are, in squares from where you set out. Each failed check, made in secret, moves you a square in any direction.",
  },
  {
    name: "Ride it out",
    forms: "rid(?:es?|ing) (?:it )?out",
    rule: "storms",
    text: "To give up the day's sailing and meet the storm as safely as she can. She may drift.",
  },
  {
    name: "Seaworthiness",
    forms: "seaworthiness",
    rule: "seaworthiness",
    text: "How well a craft stands a storm. It is added to the helmsman's roll.",
  },
  {
    name: "Steer by sight",
    forms: "steer(?:s|ing)? by sight",
    rule: "navigation",
    text: "To make for something that the lookout can see. It needs no navigation check, so she cannot go astray.",
  },
];
