"""Random overrules for each game, as the messages that a GM would send."""

from rules.scalawag.gm import GM_CONTROLS as SCALAWAG_GM_CONTROLS
from rules.skirmish.gm import GM_CONTROLS as SKIRMISH_GM_CONTROLS
from rules.voyage.gm import GM_CONTROLS
from tests.support.games import wsim_overrules


def _in_a_voyage(state, rng):
    piece = rng.choice(list(GM_CONTROLS))
    key = rng.choice([*GM_CONTROLS[piece].read(state), None])
    x, y = rng.choice(list(state.hulls.values())).square
    near = [x + rng.randint(-3, 3), y + rng.randint(-3, 3)]
    fields = {
        "ship": {"square": near, "damage": rng.randint(-1, 4), "crippled": rng.random() < 0.3},
        "stranger": {"square": near, "hidden": rng.random() < 0.3, "arrives": rng.randint(0, 9)},
        "weather": {"season": rng.choice(["dry", "rainy"]), "score": rng.randint(1, 11)},
    }
    message = {"do": "overrule", "piece": piece, "key": key, "set": fields[piece]}
    return message | {"remove": rng.random() < 0.1}


def _in_a_skirmish(state, rng):
    piece = rng.choice(["ship", *SKIRMISH_GM_CONTROLS])
    key = rng.choice([*SKIRMISH_GM_CONTROLS[piece].read(state), None])
    x, y = rng.choice(list(state.ships.values())).pose.place if state.ships else (0, 0)
    wind = {"source": rng.randrange(16), "strength": rng.choice(["calm", "light", "gale"])}
    ship = {
        "place": [round(x) + rng.randint(-90, 90), round(y) + rng.randint(-90, 90)],
        "heading": rng.randrange(16),
        "side": rng.choice(list(state.sides)),
        "hidden": rng.random() < 0.4,
        "arrives": rng.choice([0, 0, state.round + 1]),
        "standing": rng.choice(["fighting", "struck", "sunk", "escaped"]),
    }
    fields = {
        "ship": dict(rng.sample(list(ship.items()), 3)),
        "damage": {"hull_disabled": rng.random() < 0.5, "rigging_hurt": rng.randint(0, 4)},
        "design": {"maneuverability": rng.randint(0, 6), "oared": rng.random() < 0.3},
        "wind": wind,
        "wind_change": wind | {"round": state.round + rng.randint(0, 2)},
        "fog": {"range": rng.choice([0, 60, 300])},
    }
    message = {"do": "overrule", "piece": piece, "key": key, "set": fields[piece]}
    return message | {"remove": rng.random() < 0.1}


def _in_scalawag_seas(state, rng):
    piece = rng.choice(["ship", *SCALAWAG_GM_CONTROLS])
    key = rng.choice([*SCALAWAG_GM_CONTROLS[piece].read(state), None])
    q, r = rng.choice([*(ship.hex for ship in state.ships.values()), (0, 0)])
    ship = {
        "hex": [q + rng.randint(-3, 3), r + rng.randint(-3, 3)],
        "heading": rng.randrange(6),
        "captain": rng.choice(list(state.posts)),
        "stock": rng.choice(["gnat", "bastion"]),
        "hidden": rng.random() < 0.4,
        "arrives": rng.choice([0, 0, state.round + 1]),
    }
    fields = {
        "ship": dict(rng.sample(list(ship.items()), 3)),
        "damage": {rng.choice(["mast", "rudder", "port", "bilge", "round"]): rng.choice([0, 3])},
        "fog": {"range": rng.choice([0, 3, 12])},
        "mounts": {"wrecked_mounts": not state.options.wrecked_mounts},
    }
    message = {"do": "overrule", "piece": piece, "key": key, "set": fields[piece]}
    return message | {"remove": rng.random() < 0.1}


RANDOM_OVERRULES = {
    "wsim": wsim_overrules.random_overrule,
    "voyage": _in_a_voyage,
    "skirmish": _in_a_skirmish,
    "scalawag": _in_scalawag_seas,
}
