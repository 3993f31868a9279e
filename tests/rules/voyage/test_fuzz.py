"""Random commands from everyone, sound and unsound, at every moment of a voyage."""

from random import Random

import msgspec
import pytest

from rules.core.audience import GM, THE_TABLE, Actor, Audience
from rules.core.dice import KeyedDice, new_key
from rules.core.refusals import Illegal, Malformed
from rules.voyage.game import VOYAGE
from rules.voyage.model.enums import Berth, Craft, Harm, Job, Terrain
from rules.voyage.model.squares import DIRECTIONS
from tests.support.games.voyage import Voyage, command, landmark, leg, port, ship, stranger

ROWS = """
..x....,,...
.,P#..,_##..
.b##^..####x
..#_.@.#^##.
x..,...####.
...x.#..Pb..
.#..#..x....
"""
SHIPS = ship("a", (1, 1)), ship("b", (1, 1), "skiff"), ship("x", (6, 3), "cog")
SCENE = {
    "rows": ROWS,
    "places": {"home": port((2, 1), known=True), "far": port((8, 5), "Far", lit=True)},
    "strangers": {"s": stranger((5, 0), route=[(0, 5), (11, 0)], loops=True)},
    "encounters": {"one_day_in": 4, "entries": ["Fog."]},
    "aim": {"calls": ["far", "home"]},
    "season": "rainy",
    "score": 9,
    "day_limit": 12,
}
AUDIENCES = [Audience(name) for name in (GM, "blue", "red", "spectators")]
MOST_ANSWERS_IN_A_DAY = 150


class CommandMaker(Random):
    """Makes random commands, legal or not."""

    def of(self, *choices):
        return self.choice(choices)

    def some(self, share, **fields):
        return {name: value for name, value in fields.items() if self.random() < share}

    def square(self):
        near = self.randint(-2, 11), self.randint(-2, 7)
        return near if self.random() < 0.95 else self.of((100_000, 100_000), (-100_000, 3))

    def squares(self):
        return [self.square() for _ in range(self.randint(1, 4))]

    def leg(self, marks):
        way, length = self.choice(DIRECTIONS), self.randint(1, 4)
        sight = self.of({"toward": self.square()}, {"chase": "1"}, *marks, *marks)
        return self.of(leg(way, length), leg(way, days=length), {"days": 1}, sight, sight)

    def party(self):
        return self.of("aboard", self.square(), self.square())

    def orders(self, view, ship_id):
        choices = view.choices.get(ship_id)
        marks = choices.marks if choices else []
        legs = [self.leg([msgspec.to_builtins(mark.leg) for mark in marks])]
        legs += [self.leg([])] * (self.random() < 0.2)
        in_storm = 0.7 if view.weather == "stormy" and "dawn" in view.step else 0.02
        return (
            self.some(0.7, course=legs)
            | self.some(in_storm, storm=self.of("sail_on", "sail_on", "ride_out"))
            | self.some(0.7 if choices and choices.attempts else 0.02, attempt=self.randint(0, 3))
            | self.some(0.3 if choices and choices.can_land else 0.02, party=self.party())
            | self.some(
                0.1,
                mode=self.of("sail", "row"),
                by_night=self.of(True, False),
                berth=self.of(None, *Berth),
            )
        )

    def command(self, view, actor):
        ship_id = self.choice(sorted(actor.posts))[0] if actor.side != GM else self.choice("abxq")
        if actor.side != GM and self.random() < 0.7:
            return command("steer", orders={ship_id: self.orders(view, ship_id)})
        kinds = self.common_commands(ship_id)
        if actor.side == GM or self.random() < 0.1:
            kinds |= self.gm_commands(ship_id)
        do = self.choice(list(kinds))
        return command(do, **kinds[do])

    def common_commands(self, ship_id):
        side = self.some(0.4, side=self.of("blue", "red", "gm"))
        scores = self.some(0.4, craft=self.of(*Craft), heavy=True, navigator=self.randint(0, 9))
        return {
            "belay": {},
            "set_watch": {
                "ship": ship_id,
                **self.some(0.6, aloft=self.of(True, False), lights=True),
            },
            "fit_out": {"ship": ship_id, **scores},
            "jot": {"kind": self.of("line", "note"), "points": self.squares(), "text": "X", **side},
            "rub_out": {"jotting": self.randint(1, 2), **side},
            "erase": {"squares": self.squares(), **side},
        }

    def gm_commands(self, ship_id):
        key = self.of("home", "far", "place/1", "s", "stranger/1")
        place = self.of(port, landmark)(self.square(), known=self.of(True, False))
        other = stranger(self.square(), self.of(*Craft), route=self.squares())
        weather = self.some(0.5, score=self.of(1, 5, 10, 10), season="rainy", day=self.of(2, 9))
        return {
            "paint": {"terrain": self.of(*Terrain), "squares": self.squares()},
            "set_place": {"place": place, **self.some(0.5, key=key)},
            "change_place": {"key": key, "known": self.of(True, False), "square": self.square()},
            "change_stranger": {"key": key, "crippled": True, **self.some(0.5, route=[])},
            "remove_place": {"key": key},
            "place_ship": {"ship": ship_id, "square": self.square()},
            "give_fix": {"ship": ship_id},
            "set_stranger": {"stranger": other, **self.some(0.5, key=key)},
            "remove_stranger": {"key": key},
            "set_weather": weather,
            "reveal": {"side": self.of("blue", "red"), "squares": self.squares()},
            "set_encounters": {"encounters": {"entries": self.of([], ["Eels."])}},
            "confirm": self.of(
                {"result": self.of(*Harm, "pass")}, {"result": "tell", "text": "Fog."}
            ),
            "unveil": {"show": self.of("track", "sea")},
        }


class FuzzedVoyage:
    """One voyage, with every promise of the contract checked at every command."""

    def __init__(self, seed):
        self.maker, self.key = CommandMaker(seed), new_key(seed)
        options = self.maker.some(0.3, gm_confirms=False, open_navigation=True, displacement=3)
        self.voyage = Voyage(*SHIPS, **SCENE, **options, lobby=True)
        self.steps = {audience: [] for audience in AUDIENCES}

    def run(self):
        self.give_random_commands(5)
        self.voyage.dice = KeyedDice(self.key)
        self.voyage.begin()
        answers = []
        while not self.voyage.state.result:
            self.give_random_commands(self.maker.randint(0, 4))
            if not self.voyage.state.result:
                answers.append(self.voyage.day)
                assert self.give(*self.default()) is None, "A default was refused."
                assert answers.count(answers[-1]) < MOST_ANSWERS_IN_A_DAY
        self.give_random_commands(5)

    def give_random_commands(self, times):
        for _ in range(times):
            actor = self.random_actor()
            try:
                order = self.maker.command(self.voyage.view(actor.side), actor)
            except Malformed:
                continue
            self.give(actor, order)

    def random_actor(self):
        post = self.maker.choice(list(Job)).aboard(self.maker.choice("abx"))
        asked = [side for side in ("blue", "red") if self.voyage.view(side).awaited]
        return self.voyage.actor(self.maker.of(GM, GM, "blue", "red", post, *asked, *asked))

    def default(self):
        awaited = self.voyage.view(GM).awaited
        assert awaited, "Nobody is awaited."
        post = self.maker.choice(awaited)
        side = GM if post.startswith("@") else self.voyage.actor(post).side
        actor = Actor(side, frozenset({post}))
        if side != GM and self.maker.random() < 0.5:
            actor = self.voyage.actor(side)
        return actor, VOYAGE.prompt(self.voyage.view(side), actor).default

    def give(self, actor, order):
        voyage = self.voyage
        given, stored = voyage.state, msgspec.json.encode(voyage.state)
        voyage.dice = KeyedDice(self.key)
        foreseen = refusal(VOYAGE.preview, voyage.view(actor.side), actor, order)
        assert refusal(voyage.apply, actor, order) == foreseen
        assert msgspec.json.encode(given) == stored
        if foreseen is None:
            self.check(moved_on=actor == THE_TABLE)
        return foreseen

    def check(self, moved_on):
        state = self.voyage.state
        assert msgspec.json.decode(msgspec.json.encode(state), type=VOYAGE.state_type) == state
        for audience, steps in self.steps.items():
            view = VOYAGE.view(state, audience)
            assert b"null" not in msgspec.json.encode(view)
            step = view.turn, view.step
            if steps[-1:] != [step] or (moved_on and audience.sees_all):
                assert step not in steps
                steps.append(step)


def refusal(function, *arguments):
    try:
        function(*arguments)
    except (Illegal, Malformed) as refused:
        return type(refused), str(refused)
    return None


@pytest.mark.parametrize("seed", range(5))
def test_no_command_at_any_moment_breaks_the_contract(seed):
    FuzzedVoyage(seed).run()
