"""A table in memory, with no server or database."""

import json
from collections import defaultdict
from dataclasses import replace
from datetime import UTC, datetime

import msgspec

from rules import registry
from seaboard.tables.domain import dispatch, scenes
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers.seats import admit
from seaboard.tables.domain.room import GRANTED, Role
from seaboard.tables.domain.updates import build_updates
from tests.support.client import merged
from tests.support.server import DUEL

BRITAIN, AMERICA = "britain", "united-states"
ONE_OF_EACH = ["wsim/even-match", "skirmish/even-match", "scalawag/even-match", "voyage/spice-race"]


def through_json(plain):
    return json.loads(msgspec.json.encode(plain))


def decoded(views):
    return {audience: json.loads(view.whole()) for audience, view in views.items()}


class MemoryArchive:
    """A table's history, kept in memory in place of the database."""

    def __init__(self):
        self.scenes, self.states, self.logs = {}, {}, {}

    def record(self, change, updates):
        scene = self.scenes[change.scene.number] = change.scene
        if (
            scene.turn != change.before.scene.turn or change.needs_full_state
        ) and not change.resumes:
            self.states[scene.number, scene.turn] = scene.state
            self.logs[scene.number, scene.turn] = []
        for update in updates:
            for entry in update.log:
                self.logs.get((scene.number, entry["turn"]), []).append((update.log_name, entry))

    def scene(self, number):
        return self.scenes[number]

    def scene_at(self, scene, turn, audience=None):
        return replace(scene, state=self.states[scene.number, turn])

    shown_at = scene_at

    def log_of(self, scene, turn, audience):
        return [entry for name, entry in self.logs[scene.number, turn] if name == audience]


class Room:
    """A table with no server, whose host is the first to join."""

    def __init__(self, scenario=DUEL):
        scenario = registry.scenario(scenario) if isinstance(scenario, str) else scenario
        self.table = scenes.new_table(scenario, seed=1)
        self.encoded_views, self.views = {}, {}
        self.clients = {}
        """Each audience's view, as its states and updates add up."""
        self.logs = defaultdict(list)
        self.past = MemoryArchive()
        self.now = datetime(2000, 1, 1, tzinfo=UTC)

    def join(self, name, role="player", side=None):
        seat = self.change(lambda change: admit(change, name, Role(role)))
        if side:
            self.do(seat, "take_side", side=side)
        return seat

    def do(self, seat, /, do, **fields):
        self.change(lambda change: dispatch.run_command(change, seat, {"do": do, **fields}))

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

    def log_texts(self, seat):
        return [entry["text"] for entry in self.logs[self.table.room.log_name(self.audience(seat))]]

    def posts(self, seat):
        return self.view(seat)["seats"][str(seat.number)]["posts"]

    def secrets(self, seat):
        return set(self.view(seat)["game"]["secrets"])

    def change(self, work):
        change = Change(self.table, self.past)
        outcome = work(change)
        updates = build_updates(change, self.encoded_views, at=self.now.isoformat())
        self.past.record(change, updates)
        if change.room.grant_changes != self.table.room.grant_changes:
            self.logs[GRANTED] = list(self.logs["spectators"])
        for update in updates:
            self.logs[update.log_name] += update.log
            if reader := change.room.reader_of(update.log_name):
                self.encoded_views[reader] = update.view
                self.views |= decoded({reader: update.view})
                self.clients[reader] = merged(self.clients.get(reader), through_json(update.patch))
        if change.needs_full_state:
            self.clients = through_json(self.views)
        self.table = change.table
        return outcome


def duel(gm=False, start=True):
    """Return a room, and its seats with the host's first: any GM, then Ann, Bob and Sam."""
    room = Room()
    cast = [room.join("Gwen", "gm")] if gm else []
    cast += [room.join("Ann", side=BRITAIN), room.join("Bob", side=AMERICA)]
    cast.append(room.join("Sam", "spectator"))
    if start:
        room.do(cast[0], "start")
    return room, *cast


def rivals(scenario):
    """Return a room in its lobby, and a player for each side."""
    room = Room(scenario)
    sides = registry.scenario(scenario).side_ids
    return room, *(room.join(f"Captain {side}", side=side) for side in sides)
