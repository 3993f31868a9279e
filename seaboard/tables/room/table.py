"""A table: the people in the room, and the scene that they are playing."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Any

from msgspec import Struct

from rules import registry
from rules.core.audience import GM, SPECTATORS, Actor, Audience
from rules.core.contract import AnyGame, Level, View
from rules.core.scenario import Post, Scenario
from seaboard.tables.refusals import Conflict
from seaboard.tables.room.plain import plain_view

COMPUTER = 0
"""The seat number of the computer captains. People are numbered from 1."""


class Role(StrEnum):
    GM = "gm"
    PLAYER = "player"
    SPECTATOR = "spectator"


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Seat(Struct, omit_defaults=True):
    number: int
    name: str
    role: Role
    side: str | None = None
    blind: bool = False
    """A GM who commands a side, and has chosen to know only what it knows."""

    @property
    def audience(self) -> str:
        if self.role is Role.GM and not (self.blind and self.side):
            return GM
        return self.side or SPECTATORS


class Wish(StrEnum):
    """What cannot be done without somebody's consent."""

    TAKE_SIDE = "take_side"
    SHOW_SPECTATORS = "show_spectators"
    BECOME_GM = "become_gm"


class Request(Struct, omit_defaults=True):
    seat: int
    wish: Wish
    side: str | None = None
    asker: int | None = None
    """Who asked, if it was not the seat itself."""
    agreed: list[int] = []
    """The seats that have consented so far."""


class Room(Struct, kw_only=True):
    host: int = 1
    seats_given: int = 0
    seats: dict[int, Seat] = {}
    """Players and GMs. Spectators can be thousands, so they are only rows in the database."""
    holders: dict[str, int] = {}
    """Each post's seat, or `COMPUTER`."""
    captains: dict[str, Level] = {}
    spectators_see_all: bool = False
    spectators_heard: bool = False
    requests_made: int = 0
    requests: dict[int, Request] = {}
    revisions: dict[str, int] = {}
    """Counted for each audience, like `log_lengths`, so that a gap gives no secret away."""
    log_lengths: dict[str, int] = {}

    @property
    def gms(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.role is Role.GM]

    @property
    def sighted_gms(self) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.audience == GM]

    def crew(self, side: str) -> list[Seat]:
        return [seat for seat in self.seats.values() if seat.side == side]

    def current(self, seat: Seat) -> Seat:
        """A seat as it is now, which may differ from when it signed in."""
        return self.seats.get(seat.number, seat)

    def manages(self, seat: Seat) -> bool:
        return seat.role is Role.GM or seat.number == self.host


@dataclass(frozen=True, kw_only=True)
class Scene:
    """One game. It never changes, so what is worked out from it can be kept."""

    number: int
    scenario: Scenario
    options: Struct
    state: Struct
    dice_key: bytes
    practice: bool
    started: bool = False
    _views: dict[Audience, View] = field(default_factory=dict, init=False, compare=False)
    _plain_views: dict[Audience, Any] = field(default_factory=dict, init=False, compare=False)

    @property
    def game(self) -> AnyGame:
        return registry.GAMES[self.scenario.ruleset]

    @cached_property
    def posts(self) -> list[Post]:
        return self.game.posts(self.scenario)

    def posts_of(self, side: str) -> list[Post]:
        return [post for post in self.posts if post.side == side]

    def view(self, audience: Audience) -> View:
        if audience not in self._views:
            self._views[audience] = self.game.view(self.state, audience)
        return self._views[audience]

    def plain_view(self, audience: Audience) -> Any:
        if audience not in self._plain_views:
            self._plain_views[audience] = plain_view(self.view(audience))
        return self._plain_views[audience]

    def step(self, audience: Audience) -> str:
        """Names the scene, the rewind, the turn and the step."""
        view = self.view(audience)
        return (
            f"{self.number}.0.{view.turn}.{view.step}" if self.started else f"{self.number}.lobby"
        )

    @cached_property
    def turn(self) -> int:
        return self.view(Audience(GM)).turn if self.started else 0

    @cached_property
    def status(self) -> Status:
        if not self.started:
            return Status.LOBBY
        return Status.OVER if self.view(Audience(GM)).result else Status.PLAYING

    def side_name(self, side_id: str) -> str:
        for side in self.scenario.sides:
            if side.id == side_id:
                return side.name
        sides = ", ".join(self.scenario.side_ids)
        raise Conflict(f"There is no side {side_id[:40]!r}. The sides are {sides}.")


@dataclass(frozen=True)
class Table:
    room: Room
    scene: Scene

    @property
    def audiences(self) -> list[str]:
        return [GM, SPECTATORS, *self.scene.scenario.side_ids]

    def audience(self, name: str) -> Audience:
        return Audience(name, granted_all=name == SPECTATORS and self.room.spectators_see_all)

    def actor(self, seat_number: int, side: str) -> Actor:
        posts = (post.id for post in self.scene.posts_of(side))
        return Actor(side, frozenset(p for p in posts if self.room.holders.get(p) == seat_number))

    def computer_level(self, side: str) -> Level | None:
        """How well the computer plays for a side, if it holds any of its posts."""
        if not self.actor(COMPUTER, side).posts:
            return None
        return self.room.captains.get(side, Level.SKILLED)
