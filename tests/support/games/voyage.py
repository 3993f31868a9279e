"""Small voyages, played through the game's own contract.

Unless a test says otherwise the sea is empty, the weather is favourable and stays so, every check
is passed, and every movement die shows its top face. Ships `a` to `d` are blue and `w` to `z` are
red, and each is a caravel with a lookout aloft. The first of a side is its senior.
"""

from contextlib import contextmanager

import msgspec
import pytest

from rules.core.audience import GM, GM_POST, TABLE_POST, THE_GM, THE_TABLE, Actor, Audience
from rules.core.contract import Result
from rules.core.dice import Roll
from rules.core.refusals import Illegal
from rules.core.structs import parse
from rules.voyage.game import VOYAGE
from rules.voyage.model.enums import LANDS
from rules.voyage.model.tiles import letters_of

N, NE, E, SE, S, SW, W, NW = range(1, 9)
"""The faces of a d8."""

NAMES = {
    "a": "Auk",
    "b": "Brant",
    "c": "Curlew",
    "d": "Dunlin",
    "w": "Wigeon",
    "x": "Xema",
    "y": "Yawl",
    "z": "Zebra",
}
OPEN_SEA = ("." * 20,) * 20
STILL = {"season": "dry", "score": 1}
STORMY = {"season": "rainy", "score": 10}
SHIPPED = sorted(path.stem for path in VOYAGE.scenario_folder.glob("*.json"))

_BENIGN = {"weather": 2, "movement": "top", "spotting": 20, "helmsman": 20, "encounter": "top"}


def side_of(ship_id):
    return "blue" if ship_id < "w" else "red"


def ship(ship_id="a", square=(0, 0), craft="caravel", heavy=False, **scores):
    return {
        "id": ship_id,
        "name": NAMES[ship_id],
        "side": side_of(ship_id),
        "craft": craft,
        "heavy": heavy,
        "scores": scores,
        "square": square,
    }


def port(square, name="Haven", **rest):
    return {"kind": "port", "square": square, "name": name, **rest}


def landmark(square, name="the Needle", **rest):
    return {"kind": "landmark", "square": square, "name": name, **rest}


def stranger(square, craft="cog", name="Petrel", **rest):
    return {"name": name, "craft": craft, "square": square, **rest}


def scenario(*ships, rows=OPEN_SEA, **rest):
    """Return a scenario as plain data.

    `rows` may be one string, split at spaces. Options go among the `rest`.
    """
    ships = ships or (ship(),)
    sides = dict.fromkeys(entry["side"] for entry in ships)
    options = {name: rest.pop(name) for name in VOYAGE.options_type.__struct_fields__ & rest.keys()}
    if isinstance(options.get("aim"), dict):
        rest["aim"] = options.pop("aim")
    return {
        "format": 1,
        "ruleset": "voyage",
        "id": "voyage/test",
        "title": "A test",
        "sides": [{"id": side, "name": side.capitalize()} for side in sides],
        "ships": list(ships),
        "rows": rows.split() if isinstance(rows, str) else list(rows),
        "options": options,
    } | rest


def shipped(name):
    text = (VOYAGE.scenario_folder / f"{name}.json").read_bytes()
    return msgspec.json.decode(text, type=VOYAGE.scenario_type)


def command(do, **fields):
    return parse(fields, VOYAGE.commands[do])


def leg(direction, squares=None, days=None):
    """Return a leg by compass: for one day, unless it says how far or how long."""
    length = {"squares": squares} if squares else {"days": days or 1}
    return {"direction": direction, **length}


def course(*legs, **rest):
    """Return one ship's orders: these legs, and whatever else is given."""
    return {"course": list(legs), **rest}


def of_kind(kind, events):
    return [event for event in events if event.__struct_config__.tag == kind]


@contextmanager
def refused(rule, saying=None):
    with pytest.raises(Illegal, match=saying) as caught:
        yield
    assert caught.value.rule.id == rule


class LoadedDice:
    """Dice loaded by purpose, as in `load(navigation=20, drift_direction=E)`.

    A face stands until it is loaded again. A list is used up in order, and a dict is by ship.
    `difficulty` is each of its three dice. What is not loaded comes out harmlessly.
    """

    def __init__(self, **faces):
        self._faces = {}
        self.history = []
        """The day, purpose, subject and sides of every die rolled."""
        self.load(**faces)

    def load(self, **faces):
        self._faces |= {name.replace("_", " "): face for name, face in faces.items()}

    def rolled(self, purpose):
        """Return the sides of each die that has been rolled for a purpose."""
        return [sides for _, each, _, sides in self.history if each == purpose]

    def roll(self, *label, sides=6):
        dated = label if isinstance(label[0], int) else (0, *label)
        day, purpose, subject, *_ = *dated, None
        self.history.append((day, purpose, subject, sides))
        face = self._faces.get(purpose)
        if isinstance(face, dict):
            face = face.get(subject)
        if isinstance(face, list):
            face = face.pop(0) if face else None
        face = face or _BENIGN.get(purpose, 1)
        face = sides if face == "top" else face
        assert 1 <= face <= sides, f"A d{sides} cannot show {face}: {label}"
        return Roll("/".join(map(str, label)), sides, face)


class Voyage:
    """A game at its first dawn, or in its lobby. `voyage["a"]` is a ship as her side knows her."""

    def __init__(self, *ships, lobby=False, dice=None, **conditions):
        self.scenario = parse(scenario(*ships, **conditions), VOYAGE.scenario_type)
        self.dice = dice or LoadedDice()
        self.events = []
        self.state = VOYAGE.setup(self.scenario, VOYAGE.options(self.scenario), self.dice)
        if not lobby:
            self.begin()

    def begin(self):
        self.state, events = VOYAGE.begin(self.state, self.dice)
        self.events += events

    def load(self, **faces):
        self.dice.load(**faces)
        return self

    def __getitem__(self, ship_id):
        return self.knowledge(side_of(ship_id)).ships[ship_id]

    def view(self, audience="blue"):
        return VOYAGE.view(self.state, _audience(audience))

    def knowledge(self, side="blue"):
        return self.view(side).accounts[side]

    def log(self, audience="blue", kind=None):
        events = [event for event in self.events if _audience(audience).hears(event)]
        return of_kind(kind, events) if kind else events

    def log_text(self, audience="blue"):
        """Return the whole log as one text."""
        return "\n".join(event.text for event in self.log(audience))

    @property
    def day(self):
        return self.state.day

    def at(self, ship_id="a"):
        """Return where a ship truly is, on the map."""
        return self.view(GM).truth.hulls[ship_id].square

    def believed(self, ship_id="a"):
        """Return where a ship takes herself to be, on the map."""
        return self.on_map(self[ship_id].square, side_of(ship_id))

    def on_map(self, square, side="blue"):
        """Return a square of a side's chart, counted from the map's origin."""
        x, y = self.view(GM).truth.origins[side]
        return square[0] + x, square[1] + y

    def on_chart(self, square, side="blue"):
        x, y = self.view(GM).truth.origins[side]
        return square[0] - x, square[1] - y

    def chart(self, side="blue"):
        """Return the letter of each charted square, counted from the map's origin."""
        x, y = self.on_map((0, 0), side)
        letters = letters_of(self.knowledge(side).chart)
        return {(east + x, south + y): letter for (east, south), letter in letters}

    def land(self, side="blue"):
        return {square for square, letter in self.chart(side).items() if letter in LANDS}

    def actor(self, who="blue"):
        """Return the GM, a whole side, or some posts, such as `"a/captain a/lookout"`."""
        if who == GM:
            return THE_GM
        if "/" in who:
            return Actor(side_of(who), frozenset(who.split()))
        posts = VOYAGE.posts(self.scenario)
        return Actor(who, frozenset(post.id for post in posts if post.side == who))

    def prompt(self, who="blue"):
        actor = self.actor(who)
        return VOYAGE.prompt(self.view(actor.side), actor)

    def preview(self, do, by="blue", **fields):
        actor = self.actor(by)
        return VOYAGE.preview(self.view(actor.side), actor, command(do, **fields))

    def apply(self, actor, order):
        self.state, events = VOYAGE.apply(self.state, actor, order, self.dice)
        self.events += events
        return events

    def give(self, do, by="blue", **fields):
        """Apply one command. The table does not go on after it."""
        return self.apply(self.actor(by), command(do, **fields))

    def gm(self, do, **fields):
        return self.give(do, GM, **fields)

    def conclude(self, winner=None):
        self.state, events = VOYAGE.conclude(self.state, Result("It ends.", winner), self.dice)
        self.events += events

    def steer(self, by="blue", **orders):
        """Give orders by ship. The table does not go on after them."""
        return self.give("steer", by, orders=orders)

    def proceed(self):
        """Take the table's own step, up to the next pause or dawn."""
        return self.apply(THE_TABLE, VOYAGE.prompt(self.view(GM), THE_TABLE).default)

    def go(self, **orders):
        """Answer for every side that is asked or has orders, and take one step of the table."""
        for side in self.scenario.side_ids:
            own = {key: each for key, each in orders.items() if side_of(key) == side}
            if own and not self.view(side).awaited:
                self.give("belay", side)
            if own or self.view(side).awaited:
                self.steer(side, **own)
        self.proceed()
        return self

    def sail(self, **orders):
        """Play to the next dawn: `go`, then carry on at each pause and confirm each result."""
        day = self.day
        if GM_POST not in self.view(GM).awaited:
            self.go(**orders)
        while self.day == day and not self.state.result:
            self.answer()
        return self

    def wait(self, days):
        """Play whole days in which nobody gives a new order."""
        for _ in range(days):
            self.sail()
        return self

    def answer(self):
        """Give the default answer of whoever is awaited."""
        if TABLE_POST in self.view(GM).awaited:
            return self.proceed()
        who = next(who for who in (GM, *self.scenario.side_ids) if self.prompt(who))
        return self.apply(self.actor(who), self.prompt(who).default)


def _audience(audience):
    return Audience(audience) if isinstance(audience, str) else audience
