"""Overrules of a battle, as the messages that a GM would send."""

from rules.core.audience import Audience
from rules.core.dice import KeyedDice
from rules.wsim.catalogue import CATALOGUE
from rules.wsim.game import WSIM
from tests.support.games import gm_controls

STRANGERS = ("Vengeur", "Sea", "Révolutionnaire", "Азов", "Bold Venture", "Phoenix")


def overruled(state, message, dice):
    """Return the state and the events after a message, as the table would carry it out."""
    piece, key = message["piece"], message.get("key")
    if message.get("remove"):
        return WSIM.gm_controls[piece].remove(state, key, dice)
    return gm_controls.overruled(WSIM, state, piece, key, message.get("set", {}), dice)


class Overruling:
    """The GM's overrules, as methods of a test's `Battle`."""

    def overrule(self, key, **fields):
        """Change a ship, the `wind` or the `fog`. With no key, add a ship."""
        piece = key if key in ("wind", "fog") else "ship"
        return self._rule({"piece": piece, "key": key, "set": fields})

    def remove(self, ship_id):
        return self._rule({"piece": "ship", "key": ship_id, "remove": True})

    def sees(self, audience):
        return "".join(sorted(WSIM.view(self.state, Audience(audience)).sea.ships))

    def _rule(self, message):
        self.state, events = overruled(self.state, message, KeyedDice(b""))
        return events


def visible_to(audience, events):
    return [event for event in events if Audience(audience).hears(event)]


def random_overrule(state, rng):
    """Return a random overrule message, which is usually one that can be carried out."""
    ships, chance = list(state.roster().values()), rng.random()
    message = {"do": "overrule", "piece": "ship"}
    if chance < 0.1:
        wind = {"direction": rng.randrange(6), "strength": rng.randint(0, 6)}
        return message | {"piece": "wind", "key": "wind", "set": wind}
    if chance < 0.22:
        fog = {"range": rng.choice([0, 0, 1, 3, 6, 12])}
        return message | {"piece": "fog", "key": "fog", "set": fog}
    if chance < 0.38 or not ships:
        named = {"name": rng.choice(STRANGERS), "side": rng.choice(state.sea.sides).id}
        cover = rng.choice([{}, _hiding(rng), {"arrives": state.turn + rng.randint(1, 3)}])
        return message | {"set": named | _berth(ships, rng) | cover}

    ship = rng.choice(ships)
    if chance < 0.43:
        return message | {"key": ship.id, "remove": True}
    first, second = rng.sample(_changes(state, ship, rng), 2)
    return message | {"key": ship.id, "set": first | (second if rng.random() < 0.3 else {})}


def _berth(ships, rng):
    q, r = rng.choice(ships).position.bow if ships else (0, 0)
    reach = rng.choice([2, 4, 9])
    bow = [q + rng.randint(-reach, reach), r + rng.randint(-reach, reach)]
    return {"bow": bow, "heading": rng.randrange(6)}


def _hiding(rng):
    return {"hidden": True, "sighted_within": rng.choice([0, 0, 2, 5])}


def _changes(state, ship, rng):
    build = ship.build
    return [
        _berth(list(state.roster().values()), rng),
        _berth([ship], rng),
        _hiding(rng),
        {"hidden": False},
        {"hull": rng.randint(0, build.hull)},
        {"crew": [rng.randint(0, squares) for squares in ship.crew]},
        {"rigging": [rng.choice([0, squares]) for squares in build.rigging]},
        {"port_guns": rng.randint(0, build.guns), "starboard_guns": 0, "starboard_carronades": 0},
        {"hull": None, "crew": None, "rigging": None, "standing": "fighting"},
        {"standing": rng.choice(["fighting", "surrendered", "rallying", "struck"])},
        {"side": rng.choice(state.sea.sides).id},
        {"build": rng.choice(list(CATALOGUE))},
        {"sail": rng.choice(["battle", "full"])},
        {"anchored": not ship.at_anchor},
        {"cast_off": True},
        {"arrives": rng.choice([0, state.turn + rng.randint(1, 3)])},
    ]
