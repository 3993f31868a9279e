"""A table with no server round it."""

from rules import registry
from seaboard.tables.room import opening, pipeline
from seaboard.tables.room.change import Change
from seaboard.tables.room.news import publish
from seaboard.tables.room.table import Role
from tests.support.server import DUEL

BRITAIN, AMERICA = "britain", "united-states"


class Room:
    """The first to join is the host."""

    def __init__(self, scenario=DUEL):
        self.table = opening.new_table(registry.scenario(scenario), seed=1)
        self.views = {}
        self.logs = {name: [] for name in self.table.audiences}

    def join(self, name, role="player", side=None):
        seat = self._change(lambda change: opening.admit(change, name, Role(role)))
        if side:
            self.do(seat, "take_side", side=side)
        return seat

    def do(self, seat, do, **fields):
        self._change(lambda change: pipeline.carry_out(change, seat, {"do": do, **fields}))

    def answer(self, seat, **changes):
        """Give the default order, with any changes to it."""
        (prompt,) = [p for p in self.view(seat)["prompts"] if p["seat"] == seat.number]
        self.do(seat, **prompt["default"] | changes)

    def decide(self, seat, agree=True):
        (request,) = self.table.room.requests
        self.do(seat, "answer", request=request, agree=agree)

    def audience(self, seat):
        return self.table.room.current(seat).audience

    def view(self, seat):
        return self.views[self.audience(seat)]

    def heard(self, seat):
        return [entry["text"] for entry in self.logs[self.audience(seat)]]

    def posts(self, seat):
        return self.view(seat)["seats"][str(seat.number)]["posts"]

    def secrets(self, seat):
        return set(self.view(seat)["game"]["secrets"])

    def _change(self, work):
        change = Change(self.table)
        outcome = work(change)
        for news in publish(change, self.views, at="now"):
            self.views[news.audience] = news.view
            self.logs[news.audience] += news.log
        self.table = change.table
        return outcome


def duel(gm=False, start=True):
    """A room, with its host first: Gwen the GM if there is one, then Ann, Bob and Sam."""
    room = Room()
    cast = [room.join("Gwen", "gm")] if gm else []
    cast += [room.join("Ann", side=BRITAIN), room.join("Bob", side=AMERICA)]
    cast.append(room.join("Sam", "spectator"))
    if start:
        room.do(cast[0], "start")
    return room, *cast
