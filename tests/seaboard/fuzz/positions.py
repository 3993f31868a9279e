"""Tables to start from: each game in its lobby, at each kind of prompt, and over."""

import copy
from collections import defaultdict
from functools import cache, cached_property
from random import Random

from rules import registry
from rules.core.audience import GM, Audience
from rules.core.contract import Level
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.handlers.gm import control_forms
from tests.seaboard.fuzz.messages import plain, vocabulary_of
from tests.seaboard.fuzz.table_checks import next_prompt
from tests.support.games.campaign import BATTLE_GAMES, at_a_meeting
from tests.support.room import Room

_ORDERS_PLAYED = 24
_SCENARIOS = {
    "wsim": ["wsim/even-match", "wsim/constitution-cyane-levant"],
    "voyage": ["voyage/the-narrows"],
    "skirmish": ["skirmish/even-match", "skirmish/lee-shore"],
    "scalawag": ["scalawag/even-match", "scalawag/corvettes-and-dreadnought"],
}
KINDS = [*_SCENARIOS, "campaign"]


class Position:
    def __init__(self, name, room):
        self.name, self._room = name, _copy(room)

    def room(self):
        return _copy(self._room)

    @cached_property
    def vocabulary(self):
        return vocabulary_of(plain(self._room.views[GM]) | {"forms": self.pieces})

    @cached_property
    def pieces(self):
        return plain(control_forms(self._room.table.scene))


def _copy(room):
    """Return a copy of a room. A table never changes, so only what keeps track of it is copied."""
    twin, past = copy.copy(room), copy.copy(room.past)
    twin.encoded_views = dict(room.encoded_views)
    twin.views, twin.clients, twin.logs = dict(room.views), dict(room.clients), defaultdict(list)
    past.scenes, past.states = dict(past.scenes), dict(past.states)
    past.logs = {turn: list(log) for turn, log in past.logs.items()}
    twin.past = past
    return twin


@cache
def positions(kind):
    if kind == "campaign":
        return list(_in_a_campaign())
    return [each for scenario in _SCENARIOS[kind] for each in _in_a_game(scenario)]


def _in_a_game(scenario):
    room = Room(scenario)
    gm = room.join("Gwen", "gm")
    for side in registry.scenario(scenario).side_ids:
        room.join(f"Captain {side}"[:40], side=side)
    room.join("Late")
    yield Position(f"{scenario}, in the lobby", room)

    room.do(gm, "start")
    yield from _in_play(scenario, room)
    if not room.views[GM]["game"].get("result"):
        room.do(gm, "end_scene")
    yield Position(f"{scenario}, over", room)


def _in_play(scenario, room):
    """Yield the first of each kind of prompt, and a later one, when the ships have closed."""
    rng, seen = Random(1), set()
    for count in range(_ORDERS_PLAYED):
        if not (due := next_prompt(room.table)):
            return
        actor, order = due
        if (type(order), count * 2 // _ORDERS_PLAYED) not in seen:
            seen.add((type(order), count * 2 // _ORDERS_PLAYED))
            yield Position(f"{scenario}, after {count} orders", room)

        if actor.side != GM:
            scene = room.table.scene
            order = scene.game.captain(scene.view(Audience(actor.side)), actor, Level.NOVICE, rng)
        room.change(lambda change, actor=actor, order=order: play.apply_order(change, actor, order))


def _in_a_campaign():
    room, gm, *_ = at_a_meeting()
    meeting = Position("at a meeting", room)
    yield from [meeting] * len(BATTLE_GAMES)

    for ruleset in BATTLE_GAMES:
        room = meeting.room()
        room.do(gm, "open_battle", ruleset=ruleset)
        yield Position(f"a campaign's {ruleset} battle, opened", room)
        if not room.table.scene.started:
            room.do(gm, "start")
        room.do(gm, "end_scene")
        yield Position(f"a campaign's {ruleset} battle, over", room)
