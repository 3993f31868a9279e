"""Small skirmishes, played through the game's own contract.

Unless a test says otherwise, a moderate wind blows steadily from the north, every ship is the same
plain brig heading east, and ships act in the order given. `a` to `d` are blue, `w` to `z` red.
"""

from contextlib import contextmanager

import msgspec
import pytest

from rules.core.audience import GM, THE_GM, THE_TABLE, Actor, Audience
from rules.core.dice import Roll
from rules.core.refusals import Illegal
from rules.core.structs import parse
from rules.skirmish.game import SKIRMISH
from rules.skirmish.model.enums import Harm
from tests.support.games.gm_controls import overruled

N, NNE, NE, ENE, E, ESE, SE, SSE, S, SSW, SW, WSW, W, WNW, NW, NNW = range(16)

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

BRIG = {
    "hull": "frigate",
    "speed": 40,
    "maneuverability": 4,
    "fore_guns": 2,
    "aft_guns": 2,
    "port_guns": 6,
    "starboard_guns": 6,
}
"""Toughness 11 and Defense 5, 50 ft by 15, with an average crew and small cannon."""

_OF_THE_BERTH = ("party", "anchored", "hidden", "sighted_within", "arrives")
_OF_THE_SCENE = ("wind_changes", "fog", "escaping")


def side_of(ship_id):
    return "blue" if ship_id < "w" else "red"


def ship(ship_id, place=(0, 0), heading=E, **design):
    berth = {name: design.pop(name) for name in _OF_THE_BERTH if name in design}
    return {
        "id": ship_id,
        "name": NAMES[ship_id],
        "side": side_of(ship_id),
        "design": BRIG | design,
        "place": list(place),
        "heading": heading,
        "party": [],
    } | berth


def hand(hand_id, job=None, **skills):
    return {"id": hand_id, "name": hand_id.capitalize(), "skills": skills, "job": job}


def wind(source=N, strength="moderate"):
    return {"from": source, "strength": strength}


def box(west, south, east, north):
    return [[west, south], [east, south], [east, north], [west, north]]


def scenario(*ships, wind_from=N, strength="moderate", coasts=(), rocks=(), **options):
    """Return a scenario as plain data. With no red ship given, one is anchored well to windward."""
    if not any(entry["side"] == "red" for entry in ships):
        ships = (*ships, ship("z", (0, 700), anchored=True))
    scene = {name: options.pop(name) for name in _OF_THE_SCENE if name in options}
    return {
        "format": 1,
        "ruleset": "skirmish",
        "id": "skirmish/test",
        "title": "A test",
        "sides": [{"id": "blue", "name": "Blue"}, {"id": "red", "name": "Red"}],
        "wind": wind(wind_from, strength),
        "ships": list(ships),
        "shore": {"coasts": list(coasts), "rocks": list(rocks)},
        "options": {"rolled_wind": False} | options,
    } | scene


def command(do, **fields):
    return parse(fields, SKIRMISH.commands[do])


def sail(feet="max"):
    return {"sail": feet}


def turn(headings):
    return {"turn": headings}


def tack(headings):
    return {"turn": headings, "tack": True}


def fire(arc="starboard", target="x", aim="hull"):
    return {"fire": arc, "target": target, "aim": aim}


def deed(name, target=None):
    return {"deed": name, "target": target}


def of_kind(kind, events):
    """Return the events of one kind, in the GM's versions."""
    return [event for event in events_for(GM, events) if event.__struct_config__.tag == kind]


def events_for(audience, events):
    return [event for event in events if Audience(audience).hears(event)]


def log_of(audience, events):
    return " ".join(event.text for event in events_for(audience, events))


def near(expected):
    """Match a value to within the clearance by which a ship stops short of what she touches."""
    return pytest.approx(expected, abs=0.02)


@contextmanager
def refused(rule, saying=None):
    with pytest.raises(Illegal, match=saying) as caught:
        yield
    assert caught.value.rule.id == rule


class LoadedDice:
    """Dice that show a given face for each purpose: one for all ships, or a dict by ship.

    Otherwise volleys miss, jobs fail, boarders draw, the wind holds and all else succeeds.
    """

    USUAL = {"volley": 1, "job": 1, "boarding": 10, "wind": 3}

    def __init__(self, **faces):
        self._faces = faces

    def roll(self, *label, sides=6):
        _, purpose, subject, *_ = *label, None
        usual = self.USUAL.get(purpose, 20)
        face = self._faces.get(purpose, usual)
        face = face.get(subject, usual) if isinstance(face, dict) else face
        return Roll("/".join(map(str, label)), sides, face)


class Skirmish:
    """A game in progress. `game["a"]` is a ship, which a test may change directly."""

    def __init__(self, *ships, begun=True, **conditions):
        self.scenario = parse(scenario(*ships, **conditions), SKIRMISH.scenario_type)
        self.state = SKIRMISH.setup(self.scenario, self.scenario.options, LoadedDice())
        self.opening = self.begin() if begun else []

    def begin(self, **faces):
        in_order = {key: 100 - 10 * place for place, key in enumerate(self.state.ships)}
        self.state, events = SKIRMISH.begin(
            self.state, LoadedDice(**{"initiative": in_order} | faces)
        )
        return events

    def __getitem__(self, ship_id):
        return self.state.ships[ship_id]

    def at(self, ship_id):
        return self[ship_id].pose.place

    def damage(self, ship_id, hull=(), rigging=()):
        self[ship_id].damage.hull = [Harm(box) for box in hull]
        self[ship_id].damage.rigging = [Harm(box) for box in rigging]

    def view(self, audience="blue"):
        return SKIRMISH.view(self.state, Audience(audience))

    def sees(self, audience):
        return "".join(sorted(self.view(audience).ships))

    def figures(self, ship_id="a"):
        return self.view(GM).figures[ship_id]

    def actor(self, side):
        posts = SKIRMISH.posts(self.scenario)
        return Actor(side, frozenset(post.id for post in posts if post.side == side))

    @property
    def acting(self):
        return self.state.acting

    def plan(self, *legs, **fields):
        """Return the preview of a move by the ship whose turn it is."""
        side = self[self.acting].side
        order = command("move", ship=self.acting, legs=legs, **fields)
        return SKIRMISH.preview(self.view(side), self.actor(side), order)

    def sailed(self, *legs):
        return sum(stage.feet for stage in self.plan(*legs).stages)

    def apply(self, actor, order, **faces):
        self.state, events = SKIRMISH.apply(self.state, actor, order, LoadedDice(**faces))
        return events

    def move(self, *legs, then="stop", hold=None, drawn=(), **faces):
        order = command("move", ship=self.acting, legs=legs, then=then, hold=hold, drawn=drawn)
        return self.apply(self.actor(self[self.acting].side), order, **faces)

    def work(self, hand_id, job, ship_id="a", face=1):
        order = command("job", ship=ship_id, hand=hand_id, job=job)
        return self.apply(self.actor(self[ship_id].side), order, job=face)

    def decide(self, stands=True, **faces):
        return self.apply(THE_GM, command("decide", stands=stands), **faces)

    def wait(self, **faces):
        """Play a turn in which she holds her course if ordered to, and otherwise only drifts."""
        if self[self.acting].holding:
            return self.apply(THE_TABLE, command("carry_on"), **faces)
        return self.move(**faces)

    def until_round(self, number, **faces):
        """Wait until a round begins, the GM is needed, or the fight is over."""
        events = []
        while self.state.round < number and not (self.state.matters or self.state.result):
            events += self.wait(**faces)
        return events

    def round(self, *legs, **more):
        """Move the acting ship, and have the rest wait out the round."""
        following = self.state.round + 1
        faces = {key: face for key, face in more.items() if key not in ("then", "hold", "drawn")}
        return self.move(*legs, **more) + self.until_round(following, **faces)

    def overrule(self, control, key=None, **fields):
        self.state, events = overruled(SKIRMISH, self.state, control, key, fields, LoadedDice())
        return events

    def remove(self, control, key):
        self.state, events = SKIRMISH.gm_controls[control].remove(self.state, key, LoadedDice())
        return events

    def sent_to(self, audience, events):
        """Return all that an audience is sent: its view, and its versions of the events."""
        entries = [msgspec.to_builtins(event) for event in events_for(audience, events)]
        for entry in entries:
            entry.pop("version_for", None)
        return msgspec.to_builtins(self.view(audience)), entries


def abeam(feet, target=None, **design):
    """Return a game of ship `a`, of the given design, with `x` so many feet off to starboard.

    Nothing drifts.
    """
    return Skirmish(ship("a", **design), ship("x", (0, -15 - feet), **target or {}), drift=0)
