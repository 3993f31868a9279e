"""A table's state: its `Room`, and the `Scene` that is being played in it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import Any

import msgspec
from msgspec import Struct

from rules import registry
from rules.core.audience import GM, GM_POST, SPECTATORS, Actor, Audience
from rules.core.contract import AnyGame, Level, View
from rules.core.dice import KeyedDice, Roll, key_hash
from rules.core.scenario import Post, Scenario
from rules.core.structs import cached_property
from seaboard.errors import Conflict
from seaboard.tables.domain.room import COMPUTER, Room

Plain = dict[str, Any]
"""A JSON object, as Python's own types."""


class Status(StrEnum):
    """How far a scene has got. Only a `Table`, and never a `Scene`, is `PAUSED`."""

    LOBBY = "lobby"
    PLAYING = "playing"
    PAUSED = "paused"
    OVER = "over"


class KeyNotes(Struct, frozen=True, omit_defaults=True):
    """What has happened to a scene's dice keys, for exports and the dice audit."""

    left_behind: tuple[str, ...] = ()
    """The hashes of its first keys, which stayed on the server that it was exported from."""
    held: tuple[Roll, ...] = ()
    """The rolls that had been made, and perhaps not yet revealed, when a key was replaced."""
    is_out: bool = False
    """Whether the last key has been exported, so that no other may follow from it."""


@dataclass(frozen=True, kw_only=True)
class Scene:
    """One game at a table. It is immutable, so its views are cached."""

    number: int
    scenario: Scenario
    options: Struct
    state: Struct
    dice_key: bytes
    practice: bool
    started: bool = False
    spent_keys: tuple[bytes, ...] = ()
    """The earlier dice keys: one for each rewind, and each return from a battle."""
    key_notes: KeyNotes = field(default_factory=KeyNotes)
    _views: dict[Audience, View] = field(default_factory=dict, init=False, compare=False)

    @property
    def game(self) -> AnyGame:
        """Return the game that is being played."""
        return registry.GAMES[self.scenario.ruleset]

    def new_dice(self) -> KeyedDice:
        """Return dice for one command, which roll by the key in force."""
        return KeyedDice(self.dice_key)

    @property
    def key_hashes(self) -> list[str]:
        """Return the hash of every dice key that the scene has had, in order."""
        return [*self.key_notes.left_behind, *map(key_hash, (*self.spent_keys, self.dice_key))]

    @property
    def key_number(self) -> int:
        """Return the number of the dice key in force. The first is 1."""
        return len(self.key_notes.left_behind) + len(self.spent_keys) + 1

    @property
    def options_in_force(self) -> Struct:
        """Return the options, with any change that the GM has made since the lobby."""
        in_play = self.game.options_in_play
        return in_play(self.state) if in_play else self.options

    @property
    def all_posts(self) -> list[Post]:
        """Return every post, including those that take no part and those added in play."""
        if self.game.posts_in_play:
            return self.game.posts_in_play(self.scenario, self.state)
        return self.game.posts(self.scenario)

    @cached_property
    def posts(self) -> list[Post]:
        """Return the posts that take part. In the lobby that is all of them."""
        vacant = self.game.muster.vacant_posts(self.state) if self.game.muster else ()
        return [post for post in self.all_posts if post.id not in vacant]

    @property
    def sides(self) -> list[str]:
        """Return the ids of the sides that take part."""
        return list(dict.fromkeys(post.side for post in self.posts))

    @property
    def fewest_sides(self) -> int:
        """Return how many sides must be commanded before the game can start."""
        return 2 if self.game.muster else len(self.scenario.sides)

    def posts_of(self, side: str) -> list[Post]:
        """Return those of a side's posts that take part."""
        return [post for post in self.posts if post.side == side]

    def view(self, audience: Audience) -> View:
        """Return an audience's view of the game."""
        if audience not in self._views:
            self._views[audience] = self.game.view(self.state, audience)
        return self._views[audience]

    def step(self, audience: Audience) -> str:
        """Return the id of the present step as an audience knows it, which orders must quote.

        It names the scene, the rewind, the turn and the game's own step.
        """
        if not self.started:
            return f"{self.number}.lobby"
        view = self.view(audience)
        return f"{self.number}.{self.key_number - 1}.{view.turn}.{view.step}"

    @cached_property
    def turn(self) -> int:
        """Return the number of the present turn, which is 0 in the lobby."""
        return self.view(Audience(GM)).turn if self.started else 0

    @property
    def turn_name(self) -> str:
        """Return the present turn in the game's own word, such as "day 3"."""
        return f"{self.game.turn_word} {self.turn}"

    @cached_property
    def status(self) -> Status:
        """Return whether the scene is in its lobby, being played or over."""
        if not self.started:
            return Status.LOBBY
        return Status.OVER if self.view(Audience(GM)).result else Status.PLAYING

    def side_name(self, side_id: str) -> str:
        """Return a side's name. Refuse an id that the scenario does not have."""
        for side in self.scenario.sides:
            if side.id == side_id:
                return side.name
        sides = ", ".join(self.scenario.side_ids)
        raise Conflict(f"There is no side {side_id[:40]!r}. The sides are {sides}.")


class Table(Struct, frozen=True):
    """A room and its live scene."""

    room: Room
    scene: Scene
    delayed_scene: Scene | None = None
    """The scene as spectators see it, if they are kept some turns behind."""

    @property
    def status(self) -> Status:
        """Return the scene's status, or `PAUSED` if the GM has paused it."""
        is_paused = self.room.paused and self.scene.status is Status.PLAYING
        return Status.PAUSED if is_paused else self.scene.status

    @property
    def is_shown_to_all(self) -> bool:
        """Return whether anyone may replay the scene with everything shown."""
        return self.scene.status is Status.OVER and (self.room.all_shown or not self.room.gms)

    @property
    def awaits_an_outcome(self) -> bool:
        """Return whether a battle is over, and the GM has yet to say what carries back."""
        return self.room.interrupted is not None and self.scene.status is Status.OVER

    @property
    def empty_sides(self) -> list[str]:
        """Return the sides that neither a person nor the computer commands."""
        empty = {post.side for post in self.scene.posts if post.id not in self.room.holders}
        return [side for side in self.scene.sides if side in empty]

    @property
    def has_enough_sides(self) -> bool:
        """Return whether enough sides are commanded for the game to start."""
        return len(self.scene.sides) - len(self.empty_sides) >= self.scene.fewest_sides

    @property
    def audiences(self) -> list[str]:
        """Return the name of every audience: the GM, the spectators and each side."""
        return [GM, SPECTATORS, *self.scene.scenario.side_ids]

    def audience(self, name: str) -> Audience:
        """Return the audience with a name, including any grant to spectators.

        Spectators who are to be delayed see no secret until the game is that far ahead.
        """
        room, scene = self.room, self.scene
        is_ahead = (
            not room.spectators_delay or scene.turn - room.spectators_delay >= room.first_turn
        )
        sees_all = room.spectators_see_all and (is_ahead or scene.status is Status.OVER)
        return Audience(name, granted_all=name == SPECTATORS and sees_all)

    def is_delayed(self, audience: Audience) -> bool:
        """Return whether an audience sees an earlier turn in place of the present one."""
        return self.delayed_scene is not None and audience.name == SPECTATORS

    def scene_for(self, audience: Audience) -> Scene:
        """Return the scene as an audience sees it, which for delayed spectators is earlier."""
        return (self.is_delayed(audience) and self.delayed_scene) or self.scene

    def actor(self, seat_number: int, side: str) -> Actor:
        """Return the posts of a side that a seat holds, as the game's `Actor`."""
        posts = (post.id for post in self.scene.posts_of(side))
        return Actor(side, frozenset(p for p in posts if self.room.holders.get(p) == seat_number))

    def awaited_holders(self, audience: Audience) -> set[int]:
        """Return who holds the posts that an audience knows to be awaited, including `COMPUTER`."""
        awaited = self.scene.view(audience).awaited if self.scene.started else ()
        return {self.room.holders[post] for post in awaited if post in self.room.holders}

    def awaited_seats(self, audience: Audience) -> set[int]:
        """Return the seats that an audience knows have yet to answer, including the GM's."""
        asks_the_gm = self.scene.started and GM_POST in self.scene.view(audience).awaited
        gms = self.room.all_seeing_gms if asks_the_gm or self.awaits_an_outcome else []
        return self.awaited_holders(audience) | {gm.number for gm in gms}

    def computer_level(self, side: str) -> Level | None:
        """Return how well the computer plays for a side, or None if it holds none of its posts."""
        if COMPUTER not in self.room.holders.values() or not self.actor(COMPUTER, side).posts:
            return None
        return self.room.captains.get(side, Level.SKILLED)


def to_plain(struct: Struct | dict[Any, Any]) -> Plain:
    """Return a struct or a dict as plain data, with every key as text."""
    plain: Plain = msgspec.to_builtins(struct, str_keys=True)
    return plain
