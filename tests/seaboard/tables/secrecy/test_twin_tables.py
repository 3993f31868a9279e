"""Two tables that differ in a hidden ship give outsiders the same bytes, whoever comes to watch.

Both get the same random run of turns, grants, delays, late joins, rewinds and new scenes. The
hidden ship takes a different way at each table, is revealed in the same place, and play goes on.
"""

import json
from contextlib import ExitStack
from random import Random
from typing import NamedTuple

import pytest

from tests.support.client import Duel, Socket, until, without_timestamps

EVENTS = 30


class Ambush(NamedTuple):
    scenario: str
    piece: str
    ship: dict
    ways: tuple[dict, dict]
    """Where she lies hidden at each table."""
    revealed: dict | None
    """With None she is put beside a crew, since each scene has its own sea."""


AMBUSHES = {
    "wsim": Ambush(
        "wsim/even-match",
        "ship",
        {"side": "blue"},
        ({"bow": [-30, 4], "heading": 1}, {"bow": [12, 25], "heading": 2}),
        {"bow": [-8, 20], "heading": 3},
    ),
    "skirmish": Ambush(
        "skirmish/even-match",
        "ship",
        {"side": "blue"},
        ({"place": [-2500, 900], "heading": 12}, {"place": [2400, -1800], "heading": 4}),
        {"place": [0, 900], "heading": 8},
    ),
    "scalawag": Ambush(
        "scalawag/even-match",
        "ship",
        {"captain": "blue"},
        ({"hex": [0, 0], "heading": 1}, {"hex": [1, 0], "heading": 4}),
        {"hex": [0, 1], "heading": 3},
    ),
    "voyage": Ambush(
        "voyage/spice-race",
        "stranger",
        {},
        ({"square": [0, 0]}, {"square": [0, 40]}),
        None,
    ),
}


class Twin:
    """One of the two tables. Ann shares the secret, Bob is her enemy, and the rest have no side."""

    def __init__(self, server, stack, ambush, way):
        self.stack, self.ambush, self.way = stack, ambush, way
        self.duel = Duel(server, start=False, scenario=ambush.scenario, seed=3)
        self.gm = self.duel.gm
        screen = stack.enter_context(Socket(server, self.gm.table))
        screen.write({"type": "hello", "invite": self.gm.invites["spectator"]})
        self.enemies, self.onlookers = [self.duel.bob], [self.duel.sam]
        self.enemy_sockets = [stack.enter_context(self.duel.bob.socket())]
        self.onlooker_sockets = [stack.enter_context(self.duel.sam.socket()), screen]
        self.seats = {1: self.gm, 2: self.duel.ann, 3: self.duel.bob}
        self.hidden_in = None
        """The turn in which the tables came to differ."""
        self.start()

    def start(self):
        self.gm.do("start")
        while self.gm.view["step"].endswith("fleets"):
            self._answer()

    def _answer(self):
        self._asked().answer()
        self._asked()

    def _asked(self):
        """Wait for the table's own steps, and return a seat that is asked, or the GM at the end."""

        def find():
            view = self.gm.view
            if view["status"] == "over":
                return self.gm
            return next((self.seats[number] for number in view["waiting"]["seats"]), None)

        return until(find)

    def _pieces(self, kind):
        return self.gm.call("/pieces")[1]["pieces"][kind]["present"]

    def _extra_ship(self):
        present = self._pieces(self.ambush.piece)
        return next((each for each in present.items() if each[1]["name"] == "Lurker"), None)

    def play_a_turn(self, rng):
        turn = self.gm.view["turn"]
        while (view := self.gm.view)["turn"] == turn and view["status"] == "playing":
            self._answer()
        if view["status"] == "over":
            self._rematch()

    def hide_or_reveal(self, rng):
        ambush, lurker = self.ambush, self._extra_ship()
        if lurker is None:
            self.hidden_in = self.hidden_in or self.gm.view["turn"]
            ship = {"name": "Lurker", "hidden": True} | ambush.ship | ambush.ways[self.way]
            self.gm.do("overrule", piece=ambush.piece, set=ship)
            self.gm.do("set_notes", text=f"She comes by way {self.way}.")
            for _ in range(self.way):
                self.gm.do(
                    "overrule", piece=ambush.piece, key=self._extra_ship()[0], set=ambush.ways[0]
                )
                self.gm.do(
                    "overrule", piece=ambush.piece, key=self._extra_ship()[0], set=ambush.ways[1]
                )
        elif lurker[1]["hidden"]:
            place = ambush.revealed or {"square": self._pieces("ship")["halcyon"]["square"]}
            self.gm.do("overrule", piece=ambush.piece, key=lurker[0], set=place)
            self.gm.do("overrule", piece=ambush.piece, key=lurker[0], set={"hidden": False})

    def grant_or_withdraw(self, rng):
        self.gm.do("set_spectators", see_all=not self.gm.view["spectators"]["see_all"])

    def change_the_delay(self, rng):
        self.gm.do("set_spectators", delay=rng.choice([0, 0, 1, 2, 3]))

    def join_late(self, rng):
        role, joins_the_enemy = rng.choice([("spectator", 0), ("player", 0), ("player", 1)])
        seat = self.gm.invite(f"Late {rng.randrange(1000)}", role)
        if joins_the_enemy:
            side = self.duel.bob.state()["you"]["side"]
            number = seat.state()["you"]["seat"]
            self.gm.do("give_side", side=side, to=number)
            self.seats[number] = seat
        socket = self.stack.enter_context(seat.socket())
        (self.enemies if joins_the_enemy else self.onlookers).append(seat)
        (self.enemy_sockets if joins_the_enemy else self.onlooker_sockets).append(socket)

    def rewind(self, rng):
        turn = rng.randint(1, self.gm.view["turn"])
        self.gm.do("rewind", turn=turn)
        while self.gm.view["step"].endswith("fleets"):
            self._answer()
        if self.hidden_in and turn <= self.hidden_in:
            self.hidden_in = None

    def new_scene(self, rng):
        self.gm.do("end_scene")
        self._rematch()

    def _rematch(self):
        if self.gm.view["spectators"]["see_all"]:  # The end has shown them everything.
            _new_frames(self.onlooker_sockets)
        self.gm.do("new_scene")
        self.hidden_in = None
        self.start()

    @property
    def onlookers_are_outsiders(self):
        """Return whether they have no grant, or are kept behind the turn that differs."""
        view = self.gm.view
        delay = view["spectators"]["delay"]
        is_behind = delay and view["turn"] - delay <= (self.hidden_in or view["turn"])
        return not view["spectators"]["see_all"] or bool(is_behind)

    def told_to_outsiders(self, with_exports=True):
        """Return the frames that they got since the last call, and all that they can ask for."""
        enemies, onlookers = map(_new_frames, (self.enemy_sockets, self.onlooker_sockets))
        told = [*enemies, *_asked_by(self.enemies[-1], with_exports)]
        if self.onlookers_are_outsiders:
            told += [*onlookers, *_asked_by(self.onlookers[-1], with_exports)]
        return list(map(without_timestamps, told))


def _new_frames(sockets):
    frames = []
    for socket in sockets:
        socket.catch_up()
        frames += socket.frames
        socket.frames = []
    return frames


def _asked_by(seat, with_exports):
    view = seat.view
    paths = ["", "/log?before=100000", f"/replay?turn={view['turn'] - 1}"]
    paths += [f"/replay?scene={scene}&turn=1" for scene in view["past"]]
    paths += ["/export"] * with_exports
    return [json.dumps(seat.call(path)) for path in paths]


MIX = {
    Twin.play_a_turn: 8,
    Twin.hide_or_reveal: 6,
    Twin.grant_or_withdraw: 5,
    Twin.change_the_delay: 4,
    Twin.join_late: 3,
    Twin.rewind: 2,
    Twin.new_scene: 1,
}
STORY = [
    Twin.grant_or_withdraw,
    Twin.hide_or_reveal,
    Twin.play_a_turn,
    Twin.grant_or_withdraw,
    Twin.join_late,
    Twin.play_a_turn,
    Twin.hide_or_reveal,
    Twin.play_a_turn,
]
"""It reaches a withdrawal and a revealed ship, which a random run might miss."""


def play_twins(server, game, events, seed):
    with ExitStack() as stack:
        twins = [Twin(server, stack, AMBUSHES[game], way) for way in (0, 1)]
        for number, event in enumerate(events):
            for twin in twins:
                event(twin, Random(f"{seed}/{number}"))
            # An export holds every turn so far, and is slow to make.
            with_exports = number % 4 == 3 or number == len(events) - 1
            one, other = (twin.told_to_outsiders(with_exports) for twin in twins)
            assert one == other, [each.__name__ for each in events[: number + 1]]
        return [twin.gm.view for twin in twins]


@pytest.mark.parametrize("game", AMBUSHES)
def test_a_withdrawn_grant_and_a_revealed_ship_leave_no_trace(server, game):
    one, other = play_twins(server, game, STORY, seed=0)

    assert one["notes"] != other["notes"]
    assert "Lurker" in json.dumps(one["game"])


@pytest.mark.parametrize(
    "seed",
    [pytest.param(n, marks=pytest.mark.slow if n == 10 else pytest.mark.soak) for n in range(12)],
)
@pytest.mark.parametrize("game", AMBUSHES)
def test_outsiders_cannot_tell_the_tables_apart_whoever_is_watching(server, game, seed):
    events = Random(seed).choices(list(MIX), list(MIX.values()), k=EVENTS)
    play_twins(server, game, [Twin.hide_or_reveal, *events], seed)


def test_the_comparison_notices_what_a_grant_shows(server, monkeypatch):
    monkeypatch.setattr(Twin, "onlookers_are_outsiders", True)
    with pytest.raises(AssertionError, match="hide_or_reveal"):
        play_twins(server, "wsim", STORY[:2], seed=0)
