"""Going through a scene again, turn by turn, as one audience knew it."""

from dataclasses import dataclass, replace

from msgspec import Struct

from rules.core.audience import GM, SPECTATORS, Audience
from rules.core.contract import Condition
from rules.core.refusals import Malformed
from seaboard.errors import Conflict, Forbidden, NotFound
from seaboard.tables.domain.change import Archive, Entry, game_log
from seaboard.tables.domain.room import Room
from seaboard.tables.domain.state import Plain, Scene, Status, Table
from seaboard.tables.domain.views import view_of

MOST_READINGS = 60
"""A long scene's damage is read at this many turns."""

EVERYTHING = Audience(SPECTATORS, granted_all=True)


class ReplayFrame(Struct):
    """One turn: its events, and how things stood after them. Turn 0 is the start."""

    scene: int
    turn: int
    turns: int
    over: bool
    can_show_all: bool
    view: Plain
    log: list[Entry]


class Report(Struct):
    view: Plain
    log: list[Entry]
    conditions: dict[int, dict[str, Condition]]
    """By turn, as it ended."""


@dataclass(frozen=True)
class Replay:
    archive: Archive
    scene: Scene
    audience: Audience
    turns: int
    can_show_all: bool

    def frame(self, turn: int) -> ReplayFrame:
        if turn > self.turns:
            raise Malformed(f"`turn` is from 0 to {self.turns}.")
        log = game_log(self.archive, self.scene, turn, self.audience) if turn else []
        view = view_of(Table(Room(), self._after(turn)), self.audience)
        is_over = self.scene.status is Status.OVER
        return ReplayFrame(
            self.scene.number, turn, self.turns, is_over, self.can_show_all, view, log
        )

    def report(self) -> Report:
        if self.scene.status is not Status.OVER:
            raise Conflict("A scene has a report once it is over.")

        turns = range(1, self.turns + 1)
        every = -(-self.turns // MOST_READINGS)
        readings = sorted({0, *turns[::every], self.turns})
        return Report(
            view=view_of(Table(Room(), self.scene), self.audience),
            log=[
                each for n in turns for each in game_log(self.archive, self.scene, n, self.audience)
            ],
            conditions={turn: self._conditions(turn) for turn in readings},
        )

    def _conditions(self, turn: int) -> dict[str, Condition]:
        return dict(self.scene.game.conditions(self._after(turn).view(self.audience)))

    def _after(self, turn: int) -> Scene:
        if turn == self.scene.turn:
            return self.scene
        return self.archive.scene_at(self.scene, turn + 1, self.audience)


@dataclass(frozen=True)
class Viewer:
    seat: int
    audience: str
    """In the present scene."""
    is_invited: bool = True
    """Somebody with only a report's link has no share in what spectators are granted."""


def replay_for(
    table: Table, archive: Archive, asker: Viewer, number: int | None, everything: bool
) -> Replay:
    if number in (None, table.scene.number):
        replay = _replay_present_scene(table, archive, asker)
    elif number in table.room.past:
        replay = _replay_past_scene(table, archive, asker, number)
    else:
        raise NotFound(f"This table has played no scene {number}.")

    if everything and not replay.can_show_all:
        raise Forbidden("Everything is shown only once the scene is over, and the GM agrees.")
    return replace(replay, audience=EVERYTHING) if everything else replay


def _replay_present_scene(table: Table, archive: Archive, asker: Viewer) -> Replay:
    if not table.scene.started:
        raise Conflict("The game has not started.")

    audience = table.audience(asker.audience) if asker.is_invited else Audience(SPECTATORS)
    is_behind = table.behind is not None and audience.name == SPECTATORS
    turns = table.room.spectators_turn - 1 if is_behind else table.scene.turn
    return Replay(archive, table.scene, audience, turns, table.is_shown_to_all or audience.sees_all)


def _replay_past_scene(table: Table, archive: Archive, asker: Viewer, number: int) -> Replay:
    """Each person is on the side that they had then."""
    past, scene = table.room.past[number], archive.scene(number)
    name = GM if asker.audience == GM else table.room.past_side(number, asker.seat) or SPECTATORS
    return Replay(archive, scene, Audience(name), scene.turn, past.all_shown or name == GM)
