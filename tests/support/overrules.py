"""Random overrules for each game, as the messages that a GM would send."""

from rules.voyage.overrules import PIECES
from tests.support import wsim_overrules


def _in_a_voyage(state, rng):
    piece = rng.choice(list(PIECES))
    key = rng.choice([*PIECES[piece].read(state), None])
    x, y = rng.choice(list(state.hulls.values())).square
    near = [x + rng.randint(-3, 3), y + rng.randint(-3, 3)]
    fields = {
        "ship": {"square": near, "damage": rng.randint(-1, 4), "crippled": rng.random() < 0.3},
        "stranger": {"square": near, "hidden": rng.random() < 0.3, "arrives": rng.randint(0, 9)},
        "weather": {"season": rng.choice(["dry", "rainy"]), "score": rng.randint(1, 11)},
    }
    message = {"do": "overrule", "piece": piece, "key": key, "set": fields[piece]}
    return message | {"remove": rng.random() < 0.1}


RANDOM_OVERRULES = {"wsim": wsim_overrules.random_overrule, "voyage": _in_a_voyage}
