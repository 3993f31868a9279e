"""Going through a scene again, turn by turn, as one audience knew it."""

from dataclasses import dataclass, replace

from msgspec import Struct

from rules.core.audience import GM, SPECTATORS, Audience
from rules.core.contract import Condition
from rules.core.refusals import Malformed
from seaboard.errors import Conflict, Forbidden, NotFound
from seaboard.tables.domain.change import ALL_SEEING_SPECTATORS, Archive, Entry, game_log
from seaboard.tables.domain.room import Room
from seaboard.tables.domain.state import Plain, Scene, Status, Table
from seaboard.tables.domain.views import view_of

MOST_READINGS = 60
"""A long scene's report gives the ships' conditions at about this many turns."""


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
    """A finished scene: its last view, its whole log, and how the ships fared."""

    view: Plain
    log: list[Entry]
    conditions: dict[int, dict[str, Condition]]
    """Each ship's condition, by the turn at whose end it was read."""


@dataclass(frozen=True)
class Replay:
    """One scene as one audience may go through it, up to turn number `turns`."""

    archive: Archive
    scene: Scene
    audience: Audience
    turns: int
    can_show_all: bool

    def frame(self, turn: int) -> ReplayFrame:
        """Return a turn's events, and the view after them."""
        if turn > self.turns:
            raise Malformed(f"`turn` is from 0 to {self.turns}.")
        log = game_log(self.archive, self.scene, turn, self.audience) if turn else []
        view = view_of(Table(Room(), self._after(turn)), self.audience)
        is_over = self.scene.status is Status.OVER
        return ReplayFrame(
            self.scene.number, turn, self.turns, is_over, self.can_show_all, view, log
        )

    def report(self) -> Report:
        """Return the scene's report. Refuse if the scene is not over."""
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
    """The person who asks for a replay."""

    seat: int
    audience: str
    """Their audience in the present scene."""
    is_invited: bool = True
    """It is false for somebody with only a report's link, who has no share in a grant."""


def replay_for(
    table: Table, archive: Archive, viewer: Viewer, number: int | None, everything: bool
) -> Replay:
    """Return the replay that a viewer may see of a scene, by default the present one.

    With `everything` it shows all secrets, or refuses if the viewer may not see them.
    """
    if number in (None, table.scene.number):
        replay = _replay_present_scene(table, archive, viewer)
    elif number in table.room.past:
        replay = _replay_past_scene(table, archive, viewer, number)
    else:
        raise NotFound(f"This table has played no scene {number}.")

    if everything and not replay.can_show_all:
        raise Forbidden("Everything is shown only once the scene is over, and the GM agrees.")
    return replace(replay, audience=ALL_SEEING_SPECTATORS) if everything else replay


def _replay_present_scene(table: Table, archive: Archive, viewer: Viewer) -> Replay:
    if not table.scene.started:
        raise Conflict("The game has not started.")

    audience = table.audience(viewer.audience) if viewer.is_invited else Audience(SPECTATORS)
    turns = table.room.spectators_turn - 1 if table.is_delayed(audience) else table.scene.turn
    return Replay(archive, table.scene, audience, turns, table.is_shown_to_all or audience.sees_all)


def _replay_past_scene(table: Table, archive: Archive, viewer: Viewer, number: int) -> Replay:
    """Return the replay of an earlier scene, for the side that the viewer had then."""
    past, scene = table.room.past[number], archive.scene(number)
    name = GM if viewer.audience == GM else table.room.past_side(number, viewer.seat) or SPECTATORS
    return Replay(archive, scene, Audience(name), scene.turn, past.all_shown or name == GM)
