"""Small battles of Wooden Ships & Iron Men, played through the game's own contract.

Unless a test says otherwise, a normal breeze blows steadily toward the north, and every ship is
the same plain frigate. Ships `a` to `d` are blue, and `w` to `z` are red.
"""

from contextlib import contextmanager

import msgspec
import pytest

from rules.core.audience import Actor, Audience
from rules.core.dice import Roll
from rules.core.refusals import Illegal
from rules.core.structs import parse
from rules.wsim.game import WSIM
from rules.wsim.model.enums import Standing
from tests.support.games.wsim_overrules import Overruling

N, NE, SE, S, SW, NW = range(6)

NAMES = {
    "a": "Ajax",
    "b": "Bellona",
    "c": "Centaur",
    "d": "Diana",
    "w": "Wasp",
    "x": "Xebec",
    "y": "Yarmouth",
    "z": "Zephyr",
}

FRIGATE = {
    "rate": 36,
    "ship_class": 3,
    "quality": "average",
    "battle_speed": 4,
    "full_speed": 6,
    "turning": 3,
    "hull": 12,
    "crew": [3, 3, 3],
    "guns": 4,
    "carronades": 0,
    "rigging": [5, 5, 5, 5],
    "points": 10,
}


def side_of(ship_id):
    return "blue" if ship_id < "w" else "red"


def ship(ship_id, bow=(0, 0), heading=N, anchored=False, **build):
    return {
        "id": ship_id,
        "name": NAMES[ship_id],
        "side": side_of(ship_id),
        "build": FRIGATE | build,
        "bow": list(bow),
        "heading": heading,
        "anchored": anchored,
    }


def scenario(
    *ships, wind=N, velocity=3, change_number=4, land=(), shoals=(), no_chain_shot=(), **options
):
    """Return a scenario as plain data. A red ship waits out of range if none is given."""
    if not any(entry["side"] == "red" for entry in ships):
        ships = (*ships, ship("z", (19, -9)))
    return {
        "format": 1,
        "ruleset": "wsim",
        "id": "wsim/test",
        "title": "A test",
        "sides": [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}],
        "wind": {"toward": wind, "velocity": velocity, "change_number": change_number},
        "ships": list(ships),
        "land": list(land),
        "shoals": list(shoals),
        "no_chain_shot": list(no_chain_shot),
        "options": {"changing_wind": False} | options,
    }


SHIPPED = sorted(path.stem for path in WSIM.scenario_folder.glob("*.json"))


def shipped(name):
    text = (WSIM.scenario_folder / f"{name}.json").read_bytes()
    return msgspec.json.decode(text, type=WSIM.scenario_type)


def command(do, **fields):
    return parse(fields, WSIM.commands[do])


def fire(target="x", aim="hull", side="starboard", **rest):
    """Return one ship's orders: a single broadside, and whatever else is given."""
    return {"fire": {side: {"target": target, "aim": aim}}, **rest}


def load(shot, side="starboard"):
    return {"side": side, "shot": shot}


def board(target="x", sections=1):
    return {"duty": "offensive", "sections": sections, "target": target}


def defend(sections=1, crosses=False):
    return {"duty": "defensive", "sections": sections, "crosses": crosses}


def transfer(target, sections=1):
    return {"duty": "transfer", "sections": sections, "target": target}


def parties(*musters):
    """Return one ship's orders: these parties, and not the usual one."""
    return {"parties": list(musters)}


def of_kind(kind, events):
    return [event for event in events if event.__struct_config__.tag == kind]


def mirrored(spot):
    """Return a hex reflected in the north-south line through the origin."""
    q, r = spot
    return -q, q + r


@contextmanager
def refused(rule, saying=None):
    with pytest.raises(Illegal, match=saying) as caught:
        yield
    assert caught.value.rule.id == rule


class ExactDice:
    """Fails the test unless the given faces are rolled, all of them and no more."""

    def __init__(self, faces=()):
        self._faces = list(faces)

    def roll(self, *label, sides=6):
        assert self._faces, f"A die was rolled that the test did not expect: {label}"
        return Roll("/".join(map(str, label)), sides, self._faces.pop(0))

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        assert error or not self._faces, f"These dice were never rolled: {self._faces}"


class Battle(Overruling):
    """A game in progress. `battle["a"]` is a ship, which a test may damage directly."""

    def __init__(self, *ships, **conditions):
        self.scenario = parse(scenario(*ships, **conditions), WSIM.scenario_type)
        self.lobby = WSIM.setup(self.scenario, WSIM.options(self.scenario), ExactDice())
        self.state, _ = WSIM.begin(self.lobby, ExactDice())

    def __getitem__(self, ship_id):
        return self.state.sea.ships[ship_id]

    def at(self, ship_id):
        position = self[ship_id].position
        return position.bow, position.heading

    def foul(self, first, second):
        self[first].fouled = [*self[first].fouled, second]
        self[second].fouled = [*self[second].fouled, first]

    def give_up(self, ship_id, standing="struck"):
        self[ship_id].standing = Standing(standing)
        self.state.awaited.remove(ship_id)

    def loaded(self, ship_id, side="starboard"):
        """Return the shot that is ready to fire, or None."""
        charge = self.view(self[ship_id].side).secrets[ship_id].loads[side]
        return charge.shot if charge.ready else None

    def view(self, audience="blue"):
        return WSIM.view(self.state, Audience(audience))

    def awaits(self, side):
        return any(self[ship_id].side == side for ship_id in self.state.awaited)

    def actor(self, side):
        posts = WSIM.posts(self.scenario)
        return Actor(side, frozenset(post.id for post in posts if post.side == side))

    def preview(self, do, side="blue", **fields):
        return WSIM.preview(self.view(side), self.actor(side), command(do, **fields))

    def course(self, plot):
        """Return the preview of a plot for ship `a`."""
        return self.preview("plot", plots={"a": plot}).plots["a"]

    def odds(self, target="x", aim="hull", side="starboard"):
        """Return the preview of a broadside from ship `a`."""
        return self.preview("act", orders={"a": fire(target, aim, side)}).orders["a"].odds[side]

    def apply(self, actor, order, dice=None):
        self.state, events = WSIM.apply(self.state, actor, order, dice or ExactDice())
        return events

    def seal(self, side, do, **fields):
        return self.apply(self.actor(side), command(do, **fields))

    def move(self, plots=None, dice=(), **fields):
        """Seal both sides' plots and grapples. Ships that are left out stay put."""
        with ExactDice(dice) as exact:
            events = self._seal_both("plot", exact, plots=plots or {}, **fields)
            return events + self._grapple_step(exact)

    def plot(self, plots=None, dice=(), **fields):
        """Seal both sides' plots, and stop at the grapple step if there is one."""
        with ExactDice(dice) as exact:
            return self._seal_both("plot", exact, plots=plots or {}, **fields)

    def grapple(self, grapples=None, dice=()):
        with ExactDice(dice) as exact:
            return self._grapple_step(exact, grapples)

    def act(self, orders=None, dice=()):
        with ExactDice(dice) as exact:
            return self._seal_both("act", exact, orders=orders or {})

    def turn(self, plots=None, orders=None, dice=(), grapples=None, **fields):
        """Play a whole turn. The dice run on into the wind and unfouling of the next."""
        with ExactDice(dice) as exact:
            events = self._seal_both("plot", exact, plots=plots or {}, **fields)
            events += self._grapple_step(exact, grapples)
            if orders or self.state.phase == "action":
                events += self._seal_both("act", exact, orders=orders or {})
        return events

    def _grapple_step(self, dice, grapples=None):
        events = []
        for side in ("blue", "red"):
            if self.state.phase == "grapple":
                order = command("grapple", grapples=self._own(side, grapples or {}))
                events += self.apply(self.actor(side), order, dice)
        return events

    def _own(self, side, by_ship):
        return {key: value for key, value in by_ship.items() if self[key].side == side}

    def _seal_both(self, do, dice, **fields):
        events = []
        for side in ("blue", "red"):
            own = {name: self._own(side, by_ship) for name, by_ship in fields.items()}
            events += self.apply(self.actor(side), command(do, **own), dice)
        return events


def engaged(*ships, shot="round", **conditions):
    """Return a battle at its first action step, in a calm so that nothing drifts.

    `shot` is what ship `a` has to starboard.
    """
    battle = Battle(*ships, **{"velocity": 0} | conditions)
    battle.move(shot={"a": {"starboard": shot}})
    return battle


def abeam(hexes, shot="round", **build):
    """Return a battle with `x` that many hexes to starboard of `a`, which has the given build."""
    return engaged(ship("a", **build), ship("x", (hexes, 0)), shot=shot)


def grappled(*ships, pairs=("ax",), shot=None, **conditions):
    """Return a calm battle at its first action step, with a grapple kept between each pair.

    `a` is at the origin with `x` close to starboard, and `d` and `z` lie out of range so that a
    capture does not end the game. Any of the four may be given instead.
    """
    usual = ship("a"), ship("x", (1, 0)), ship("d", (-15, 7)), ship("z", (15, -7))
    fleet = {entry["id"]: entry for entry in (*usual, *ships)}
    battle = Battle(*fleet.values(), **{"velocity": 0} | conditions)
    battle.plot(shot=shot or {})

    intents = {ship_id: {} for ship_id in fleet}
    for first, second in pairs:
        intents[first][second], intents[second][first] = "grapple", "hold"
    battle.grapple(intents, [1 for first, second in pairs if side_of(first) != side_of(second)])
    return battle
