"""Small fights of Scalawag Seas, played through the game's own contract.

Unless a test says otherwise the sea is open, every ship is an unarmored corvette of 45 tons heading
north with three 9 lb long nines a side, and blue goes before red and green. `a` to `c` are blue,
`g` is green, and `w` to `z` are red.
"""

from contextlib import contextmanager

import msgspec
import pytest

from rules.core.audience import TABLE_POST, THE_TABLE, Actor, Audience
from rules.core.dice import Roll
from rules.core.hexes import Hex
from rules.core.refusals import Illegal
from rules.core.structs import parse
from rules.scalawag.game import SCALAWAG
from tests.support.games.gm_controls import overruled

N, NE, SE, S, SW, NW = range(6)
AREAS = ("bridge", "bow", "aft", "port", "starboard", "bilge", "mast", "rudder")
CORVETTE, CRUISER, DESTROYER, DREADNOUGHT, SUPER_DREADNOUGHT = 45, 50, 60, 80, 100
SIZE = 25
"""The map runs 12 hexes each way from the origin."""

NAMES = {
    "a": "Ajax",
    "b": "Bellona",
    "c": "Centaur",
    "g": "Griffin",
    "w": "Wasp",
    "x": "Xebec",
    "y": "Yarmouth",
    "z": "Zephyr",
}
STATIONS = {"blue": [-8, 4], "red": [8, -4], "green": [0, -9]}
_CONCEALMENT = ("hidden", "sighted_within", "arrives")


def weapon(mount="starboard", kind="long_nine", pounds=9, ammo="round"):
    """Return a weapon of a design, as plain data."""
    return {"mount": mount, "weapon": kind, "pounds": pounds, "ammo": ammo}


LONG_NINES = [
    weapon(mount, ammo=ammo)
    for mount in ("starboard", "port")
    for ammo in ("grape", "round", "round")
]
JHONNYS = {
    "name": "Jhonny's",
    "tons": 45,
    "armor": {area: {"iron": 1, "wood": 2} for area in AREAS},
    "weapons": LONG_NINES,
}
"""The ship of the game's own examples."""


def design(tons=CORVETTE, **fields):
    """Return a design as plain data, with six long nines if she can carry them."""
    return {"tons": tons, "weapons": LONG_NINES if tons >= 40 else []} | fields


def ship(ship_id, place=(0, 0), heading=N, **figures):
    """Return a scenario's ship as plain data. Her id decides her name and her side."""
    concealment = {name: figures.pop(name) for name in _CONCEALMENT if name in figures}
    return {
        "id": ship_id,
        "name": NAMES[ship_id],
        "side": "green" if ship_id == "g" else "blue" if ship_id < "w" else "red",
        "design": design(**figures),
        "hex": list(place),
        "heading": heading,
    } | concealment


def rows(terrain):
    """Return a map's rows, given the letter of each hex that is not water."""
    letters = [["."] * SIZE for _ in range(SIZE)]
    for (q, r), letter in terrain.items():
        letters[r + q // 2 + SIZE // 2][q + SIZE // 2] = letter
    return ["".join(row) for row in letters]


def scenario(*ships, terrain=None, fog=0, start=None, **options):
    """Return a scenario as plain data. Green takes part only if it has a ship."""
    sides = ["blue", "red", *{each["side"] for each in ships} & {"green"}]
    return {
        "format": 1,
        "ruleset": "scalawag",
        "id": "scalawag/test",
        "title": "A test",
        "sides": [{"id": side, "name": side.capitalize()} for side in sides],
        "starts": {side: {"hex": STATIONS[side], "heading": N} | (start or {}) for side in sides},
        "map": {"width": SIZE, "height": SIZE, "rows": rows(terrain or {})},
        "ships": list(ships),
        "fog": fog,
        "options": options,
    }


def command(do, **fields):
    """Return a parsed command."""
    return parse(fields, SCALAWAG.commands[do])


def shot(number=1, ammo="round", target="x", by="a"):
    """Return one shot of a volley, as plain data."""
    return {"ship": by, "weapon": number, "target": target, "ammo": ammo}


def d8(*areas):
    """Return the faces of the d8 that hit some areas."""
    return [AREAS.index(area) + 1 for area in areas]


def events_for(audience, events):
    """Return those of some events that an audience is sent."""
    return [event for event in events if Audience(audience).hears(event)]


def log_of(audience, events):
    """Return the text of the events that an audience is sent."""
    return " ".join(event.text for event in events_for(audience, events))


@contextmanager
def refused(rule, saying=None):
    """Expect the block to be refused under a rule, with a reason that matches `saying`."""
    with pytest.raises(Illegal, match=saying) as caught:
        yield caught
    assert caught.value.rule.id == rule


class LoadedDice:
    """Shows a list of faces for each purpose. Otherwise every shot rolls 12, and hits the bow."""

    USUAL = {"shot": 6, "area": 2, "grape": 1, "blue": 1, "red": 2, "green": 3}

    def __init__(self, **faces):
        self._faces = {purpose: iter(each) for purpose, each in faces.items()}

    def roll(self, *label, sides=6):
        _, purpose, subject, *_ = label
        usual = self.USUAL[subject if purpose == "initiative" else purpose]
        face = next(self._faces.get(purpose, iter(())), usual)
        return Roll("/".join(map(str, label)), sides, face)


class Fight:
    """A fight in progress. `game["a"]` is a ship, which a test may change directly."""

    def __init__(self, *ships, phase="movement", **conditions):
        if ships and not any(each["side"] == "red" for each in ships):
            ships = (*ships, ship("z", (12, 6)))
        self.scenario = parse(scenario(*ships, **conditions), SCALAWAG.scenario_type)
        self.state = SCALAWAG.setup(self.scenario, self.scenario.options, LoadedDice())
        self.opening = []
        if phase != "lobby":
            self.opening += self.begin()
        if phase in ("movement", "combat"):
            self.opening += [event for side in self.state.sides for event in self.bring(side)]
            self.until(phase)

    def begin(self):
        self.state, events = SCALAWAG.begin(self.state, LoadedDice())
        return events

    def set_options(self, **changes):
        options = msgspec.structs.replace(self.state.options, **changes)
        self.state = SCALAWAG.set_options(self.state, options)
        return []

    def __getitem__(self, ship_id):
        return self.state.ships[ship_id]

    def view(self, audience="blue"):
        return SCALAWAG.view(self.state, Audience(audience))

    def sees(self, audience):
        """Return the ids of the ships that an audience sees, as one sorted string."""
        return "".join(sorted(self.view(audience).ships))

    def actor(self, side=None):
        """Return a side's actor or, with no side, whoever is awaited."""
        if side is None and TABLE_POST in self.view("gm").awaited:
            return THE_TABLE
        side = side or self.state.acting
        return Actor(side, frozenset({side}))

    def preview(self, do, side=None, **fields):
        actor = self.actor(side)
        return SCALAWAG.preview(self.view(actor.side), actor, command(do, **fields))

    def apply(self, order, side=None, **faces):
        actor, dice = self.actor(side), LoadedDice(**faces)
        self.state, events = SCALAWAG.apply(self.state, actor, order, dice)
        return events

    def bring(self, side, *ships, **faces):
        return self.apply(command("bring", captain=side, ships=ships), side, **faces)

    def move(self, steps="", mode="cruising", by="a", **fields):
        return self.apply(command("move", ship=by, steps=steps, mode=mode, **fields))

    def fire(self, *shots, more=False, **faces):
        return self.apply(command("fire", shots=shots, more=more), **faces)

    def skip(self, **faces):
        return self.apply(command("skip"), **faces)

    def until(self, phase, number=None):
        """Skip turns until a phase of this round or of another, or until the fight is over."""
        wanted, events = (phase, number or self.state.round), []
        while (self.state.phase, self.state.round) != wanted and not self.state.result:
            events += self.skip()
        return events

    def next_round(self):
        return self.until("movement", self.state.round + 1)

    def overrule(self, piece, key=None, **fields):
        self.state, events = overruled(SCALAWAG, self.state, piece, key, fields, LoadedDice())
        return events

    def remove(self, key):
        self.state, events = SCALAWAG.gm_controls["ship"].remove(self.state, key, LoadedDice())
        return events

    def sent_to(self, audience, events):
        """Return all that an audience is sent, with what a report would make of it."""
        entries = [msgspec.to_builtins(event) for event in events_for(audience, events)]
        for entry in entries:
            entry.pop("version_for", None)
        view = self.view(audience)
        return msgspec.json.encode([view, SCALAWAG.conditions(view)]), entries


def to_starboard(hexes):
    """Return a hex on the beam of a ship at the origin heading north, or half a hex before it."""
    return Hex(hexes, -((hexes + 1) // 2))


def abeam(hexes=2, target=None, phase="combat", conditions=None, **figures):
    """Return a fight with ship `a`, of the given design, and `x` to starboard of her."""
    ships = ship("a", **figures), ship("x", to_starboard(hexes), **target or {})
    return Fight(*ships, phase=phase, **conditions or {})
