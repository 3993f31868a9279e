"""Values that parsers and databases stumble on."""

INTEGERS = [
    *(0, -1, 255, 10**4, 10**6, 10**9, -(10**9)),
    *(2**31 - 1, 2**31, -(2**31) - 1, 2**53 + 1),
    *(2**63 - 1, 2**63, -(2**63), -(2**63) - 1, 2**64 - 1, 2**64),
    *(10**30, -(10**30), 10**400),
]
FLOATS = [0.0, -0.0, 0.5, -1.5, 1e-9, 1e-200, 5e-324, 1e15, 1e200, 1.7e308, -1.7e308]
NOT_NUMBERS = [float("nan"), float("inf")]

DIGITS = ["²", "٣", "\uff17", "①", "½", "Ⅷ", "9" * 30, "9" * 5000, "-1", "+1", "1_0", "1e9", "0x1"]
UNSEEN = ["", " ", "\n", "\r", "\t", "\0", "a\0b", "\x1b[2J", "\x85", "\u2028", "\u202e", "\ufeff"]
LETTERS = ["ß", "İ", "ﬃ", "é", "e\u0301", "⛵", "🏴\u200d☠️", "\uffff", "\ud800", "\udfff"]
MARKS = ["{0}", "%s", "`", "'", '"', "\\", "/", "a/b", ".", ":", "[...]", "` - at `$.a[0]", "<b>"]
RESERVED = ["gm", "spectators", "all", "side", "computer", "@gm", "@public", "seat:1", "seat:²"]
LONG = ["x" * length for length in (40, 41, 80, 100, 101, 201, 5000)]
TEXTS = [*DIGITS, *UNSEEN, *LETTERS, *MARKS, *RESERVED, *LONG]

SHAPES = [None, True, False, [], {}, [[]], [None], [0, 0], {"": None}]


def anything(rng):
    return rng.choice(rng.choice([INTEGERS, INTEGERS, FLOATS + NOT_NUMBERS, TEXTS, TEXTS, SHAPES]))


def spliced(rng, text):
    """Return the text with an awkward piece put into it."""
    place = rng.choice([0, len(text), rng.randint(0, len(text))])
    return text[:place] + rng.choice(TEXTS) + text[place:]
