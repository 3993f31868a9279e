"""What a game offers the table: a few pure functions, with no clock, I/O or global randomness."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from enum import Flag, StrEnum, auto
from pathlib import Path
from random import Random
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from rules.core.audience import Actor, Audience
from rules.core.campaign import Battle, Campaign
from rules.core.dice import Dice
from rules.core.editor import EditorKit
from rules.core.events import Event
from rules.core.gm.controls import GmControl
from rules.core.referee import Question
from rules.core.reference import Reference
from rules.core.scenario import Post, Scenario


class Level(StrEnum):
    """How well a computer captain plays."""

    RANDOM = "random"
    NOVICE = "novice"
    SKILLED = "skilled"


class Sender(Flag):
    SIDE = auto()
    GM = auto()


class Command(Struct, kw_only=True, omit_defaults=True, tag_field="do"):
    """An order. The subclass's tag is its `do`."""

    senders: ClassVar[Sender] = Sender.SIDE
    any_time: ClassVar[bool] = False
    """It quotes no step. Its game says whether it may be given before or after play."""


class Result(Struct, frozen=True, omit_defaults=True):
    text: str
    winner: str | None = None
    title: str | None = None
    """For an end that is neither a victory in battle nor a draw."""


OUT_OF_TIME = "out of time"
"""The `ending` of a game that its turn limit stopped."""


class View(Struct, kw_only=True, omit_defaults=True):
    """What one audience knows. It holds no nulls, because it travels as merge patches."""

    turn: int
    step: str
    """Names the step within the turn. A turn never has the same step twice."""
    awaited: list[str]
    """The posts that have yet to answer, as far as this audience may know."""
    result: Result | None = None
    out_of_play: dict[str, str] = {}
    """By post, why it has nothing left to command, for those who may know."""


@dataclass(frozen=True)
class Prompt:
    text: str
    default: Command


class Condition(Struct, frozen=True):
    name: str
    side: str
    share: float | None
    """From 1 for a whole ship, down to 0. None where what she had when whole is a secret."""
    fate: str = ""
    """Such as `struck`, once she is out of the game."""
    damage: int = 0
    """The damage that she has taken, which is reported where her share is a secret."""
    in_sight: bool = True
    """False if this is how she was when she was last seen."""


Spot = tuple[float, float]


def same_spot(state: object, spot: Spot, pointer: Audience, watcher: Audience) -> Spot | None:
    """For a game in which everyone looks at one chart."""
    return spot


TaggedT = TypeVar("TaggedT", bound=Struct)
ScenarioT = TypeVar("ScenarioT", bound=Scenario)
OptionsT = TypeVar("OptionsT", bound=Struct)
StateT = TypeVar("StateT", bound=Struct)
ViewT = TypeVar("ViewT", bound=View)
DesignT = TypeVar("DesignT", bound=Struct)


@dataclass(frozen=True)
class Muster(Generic[StateT]):
    """For a game that starts with whoever is there, so long as they are on two sides or more."""

    call: Callable[[StateT, Mapping[str, int]], StateT]
    """Given who holds each post that is held, just before `begin`."""
    vacant_posts: Callable[[StateT], Collection[str]]
    """Those that take no part."""


@dataclass(frozen=True, kw_only=True)
class Shipyard(Generic[DesignT]):
    """For a game whose players build ships away from any table, and keep them as files."""

    design_type: type[DesignT]
    catalogue: Callable[[], Struct]
    """All that a ship can be built from."""
    survey: Callable[[DesignT], Struct]
    """What a design comes to, whether or not it can be built."""
    check: Callable[[DesignT], None]
    """Raises `Illegal`, naming every fault."""
    describe: Callable[[DesignT], list[str]]
    """As lines of text."""


@dataclass(frozen=True, kw_only=True)
class Editor(Generic[ScenarioT]):
    """What the scenario editor needs of a game."""

    kit: Callable[[], EditorKit]
    drawn: Callable[[ScenarioT, Dice], ScenarioT] = lambda scenario, dice: scenario
    """The same scenario, with a map that would be generated drawn out in full."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[ScenarioT, OptionsT, StateT, ViewT]):
    id: str
    title: str
    credit: str
    scenario_folder: Path

    scenario_type: type[ScenarioT]
    options_type: type[OptionsT]
    state_type: type[StateT]
    commands: Mapping[str, type[Command]]

    posts: Callable[[ScenarioT], list[Post]]
    options: Callable[[ScenarioT], OptionsT]
    """The options that a table starts with."""
    setup: Callable[[ScenarioT, OptionsT, Dice], StateT]
    """The state in the lobby, where anyone may look through any side's eyes."""
    set_options: Callable[[StateT, OptionsT], StateT]
    begin: Callable[[StateT, Dice], tuple[StateT, list[Event]]]
    view: Callable[[StateT, Audience], ViewT]
    prompt: Callable[[ViewT, Actor], Prompt | None]
    """What an actor has yet to answer, if anything."""
    preview: Callable[[ViewT, Actor, Command], Struct]
    """What a command would do. Raises `Illegal` if the rules forbid it."""
    apply: Callable[[StateT, Actor, Command, Dice], tuple[StateT, list[Event]]]
    """Leaves the given state as it was, and refuses only what `preview` refuses."""
    captain: Callable[[ViewT, Actor, Level, Random], Command]
    explain: Callable[[ViewT, Actor, Command], str]
    """A sentence on why the skilled captain gives this order, for a player who asked advice."""
    ending: Callable[[ViewT], str]
    """How a finished game ended, in a few words from a small set: `a ship struck`."""

    gm_controls: Mapping[str, GmControl[StateT, Any]]
    """What the GM can overrule, in the lobby or in play."""
    conclude: Callable[[StateT, Result, Dice], tuple[StateT, list[Event]]]
    """Ends the game at once, by the GM's word."""
    reference: Callable[[], Reference]

    conditions: Callable[[ViewT], Mapping[str, Condition]] = lambda view: {}
    """By ship, for a report's plot of damage over time."""
    editor: Editor[ScenarioT] | None = None
    questions: Mapping[str, type[Question]] = field(default_factory=dict)
    """What the referee can be asked, by `ask`."""
    give_up: Callable[[StateT, str, Dice], tuple[StateT, list[Event]]] | None = None
    """Takes a side that has resigned out of a game that can have more than two."""
    turn_word: str = "turn"
    muster: Muster[StateT] | None = None
    posts_in_play: Callable[[ScenarioT, StateT], list[Post]] | None = None
    """Return the posts of a game whose list depends on its state as well as its scenario."""
    options_in_play: Callable[[StateT], OptionsT] | None = None
    """Return the options in force, for a game whose GM can overrule one."""
    split_post: Callable[[StateT, str], tuple[StateT, dict[str, str]]] = lambda state, _: (
        state,
        {},
    )
    """Give ships posts of their own, so that the named post can be passed without them.

    It also returns, for each post that a ship was moved to, the post that she had before.
    """
    shipyard: Shipyard[Any] | None = None
    campaign: Campaign[StateT, ViewT] | None = None
    battle: Battle[StateT, ViewT, Any] | None = None
    """Its sheets are chosen from the kit of the `editor`, so it needs one."""
    rewound: Callable[[StateT, StateT], StateT] = lambda then, now: then
    """The state to go back to, with whatever a rewind should not take away."""
    translate: Callable[[StateT, Spot, Audience, Audience], Spot | None] = same_spot
    """Where a spot on one audience's chart lies on another's, if the other may know."""
    stored_apart: tuple[str, ...] = ()
    """The state's large structs or dicts that seldom change. `apply` passes on the same objects."""
    with_a_gm: Callable[[StateT], StateT] = lambda lobby: lobby
    """The state to `begin` from, where a GM who sees everything is at the table."""
    without_gm_notes: Callable[[Any], Any] = lambda state_or_scenario: state_or_scenario
    """A state or a scenario, less what stays the GM's own even when everything is shown."""


AnyGame = Game[Any, Any, Any, Any]


def by_tag(*kinds: type[TaggedT]) -> dict[str, type[TaggedT]]:
    """Commands or questions, by their tags."""
    return {str(kind.__struct_config__.tag): kind for kind in kinds}
