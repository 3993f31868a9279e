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
    """Who may send a command."""

    SIDE = auto()
    GM = auto()


class Command(Struct, kw_only=True, omit_defaults=True, tag_field="do"):
    """An order to a game. A subclass's tag is the `do` field of its JSON."""

    senders: ClassVar[Sender] = Sender.SIDE
    any_time: ClassVar[bool] = False
    """Whether it is sent without a step. Its game says if it may come before or after play."""


class Result(Struct, frozen=True, omit_defaults=True):
    """How a game ended."""

    text: str
    winner: str | None = None
    title: str | None = None
    """The heading for an end that is neither a victory in battle nor a draw."""


OUT_OF_TIME = "out of time"
"""The `ending` of a game that its turn limit stopped."""


class View(Struct, kw_only=True, omit_defaults=True):
    """What one audience knows. It holds no nulls, because it travels as merge patches."""

    turn: int
    step: str
    """The name of the step within the turn. A turn never has the same step twice."""
    awaited: list[str]
    """The posts that have yet to answer, as far as this audience may know."""
    result: Result | None = None
    out_of_play: dict[str, str] = {}
    """By post, why it has nothing left to command, for those who may know."""


@dataclass(frozen=True)
class Prompt:
    """What an actor is asked to do, with a legal command for the clock to give in its place."""

    text: str
    default: Command


class Condition(Struct, frozen=True):
    """How damaged a ship is, for the report."""

    name: str
    side: str
    share: float | None
    """The share of her that is left, from 1 to 0, or None if her full strength is a secret."""
    fate: str = ""
    """Why she is out of the game, such as `struck`. It is empty while she fights."""
    damage: int = 0
    """The damage that she has taken, which is reported where her share is a secret."""
    in_sight: bool = True
    """False if this is how she was when she was last seen."""


Spot = tuple[float, float]


def same_spot(state: object, spot: Spot, pointer: Audience, watcher: Audience) -> Spot | None:
    """Return the spot unchanged, for a game in which everyone looks at one chart."""
    return spot


TaggedT = TypeVar("TaggedT", bound=Struct)
ScenarioT = TypeVar("ScenarioT", bound=Scenario)
OptionsT = TypeVar("OptionsT", bound=Struct)
StateT = TypeVar("StateT", bound=Struct)
ViewT = TypeVar("ViewT", bound=View)
DesignT = TypeVar("DesignT", bound=Struct)


@dataclass(frozen=True)
class Muster(Generic[StateT]):
    """What a game provides so that it can start with any two or more of its sides."""

    call: Callable[[StateT, Mapping[str, int]], StateT]
    """Prepare the state just before `begin`, given who holds each post that is held."""
    vacant_posts: Callable[[StateT], Collection[str]]
    """Return the posts that take no part."""


@dataclass(frozen=True, kw_only=True)
class Shipyard(Generic[DesignT]):
    """What a game provides so that players can build ships away from any table, as files."""

    design_type: type[DesignT]
    catalogue: Callable[[], Struct]
    """Return all that a ship can be built from."""
    survey: Callable[[DesignT], Struct]
    """Return a design's figures, whether or not it can be built."""
    check: Callable[[DesignT], None]
    """Raise `Illegal`, naming every fault, if the design cannot be built."""
    describe: Callable[[DesignT], list[str]]
    """Return the design as lines of text."""


@dataclass(frozen=True, kw_only=True)
class Editor(Generic[ScenarioT]):
    """What the scenario editor needs of a game."""

    kit: Callable[[], EditorKit]
    drawn: Callable[[ScenarioT, Dice], ScenarioT] = lambda scenario, dice: scenario
    """Return the same scenario, with a map that would be generated drawn out in full."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[ScenarioT, OptionsT, StateT, ViewT]):
    """A game, as the record of types and pure functions that the table calls."""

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
    """Return the options that a table starts with."""
    setup: Callable[[ScenarioT, OptionsT, Dice], StateT]
    """Return the state in the lobby, where anyone may look through any side's eyes."""
    set_options: Callable[[StateT, OptionsT], StateT]
    begin: Callable[[StateT, Dice], tuple[StateT, list[Event]]]
    view: Callable[[StateT, Audience], ViewT]
    """Return what one audience knows, built up from nothing."""
    prompt: Callable[[ViewT, Actor], Prompt | None]
    """Return what an actor has yet to answer, if anything."""
    preview: Callable[[ViewT, Actor, Command], Struct]
    """Return what a command would do, or raise `Illegal` if the rules forbid it."""
    apply: Callable[[StateT, Actor, Command, Dice], tuple[StateT, list[Event]]]
    """Return the next state and its events.

    It leaves the given state as it was, and refuses only what `preview` refuses.
    """
    captain: Callable[[ViewT, Actor, Level, Random], Command]
    """Return the computer's order at a level of skill."""
    explain: Callable[[ViewT, Actor, Command], str]
    """Return a sentence on why the skilled captain gives this order, as advice to a player."""
    ending: Callable[[ViewT], str]
    """Return how a finished game ended, in a few words from a small set: `a ship struck`."""

    gm_controls: Mapping[str, GmControl[StateT, Any]]
    """What the GM can overrule, in the lobby or in play, by the command's `piece`."""
    conclude: Callable[[StateT, Result, Dice], tuple[StateT, list[Event]]]
    """End the game at once with the given result."""
    reference: Callable[[], Reference]

    conditions: Callable[[ViewT], Mapping[str, Condition]] = lambda view: {}
    """Return each ship's condition, for a report's plot of damage over time."""
    editor: Editor[ScenarioT] | None = None
    questions: Mapping[str, type[Question]] = field(default_factory=dict)
    """What the referee can be asked, by `ask`."""
    give_up: Callable[[StateT, str, Dice], tuple[StateT, list[Event]]] | None = None
    """Take a side that has resigned out of a game that can have more than two."""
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
    """It needs an `editor`, since a battle's sheets are chosen from the editor's stock ships."""
    rewound: Callable[[StateT, StateT], StateT] = lambda then, now: then
    """Return the state to go back to, with whatever a rewind should not take away."""
    translate: Callable[[StateT, Spot, Audience, Audience], Spot | None] = same_spot
    """Return where a spot on one audience's chart lies on another's, if the other may know."""
    stored_apart: tuple[str, ...] = ()
    """The state's large structs or dicts that seldom change. `apply` passes on the same objects."""
    with_a_gm: Callable[[StateT], StateT] = lambda lobby: lobby
    """Return the state to `begin` from, where a GM who sees everything is at the table."""
    without_gm_notes: Callable[[Any], Any] = lambda state_or_scenario: state_or_scenario
    """Return a state or a scenario as players may export it.

    A game that keeps notes for the GM alone builds the result from the fields that may leave.
    """


AnyGame = Game[Any, Any, Any, Any]


def by_tag(*kinds: type[TaggedT]) -> dict[str, type[TaggedT]]:
    """Return commands or questions in a dict, by their tags."""
    return {str(kind.__struct_config__.tag): kind for kind in kinds}
