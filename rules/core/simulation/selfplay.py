"""Games played by computer captains alone."""

from collections import deque
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from rules.core.audience import GM, THE_GM, THE_TABLE, Actor, Audience
from rules.core.contract import AnyGame, Command, Level
from rules.core.dice import KeyedDice, new_key
from rules.core.events import Event
from rules.core.scenario import Scenario
from rules.core.simulation.tally import Finish


@dataclass(frozen=True)
class Move:
    """One command, with the state on each side of it."""

    before: Any
    actor: Actor
    command: Command
    after: Any
    events: list[Event]


def whole_sides(game: AnyGame, scenario: Scenario) -> list[Actor]:
    """Return an actor for each side, holding all its posts."""
    posts = game.posts(scenario)
    return [
        Actor(side, frozenset(post.id for post in posts if post.side == side))
        for side in scenario.side_ids
    ]


def play_moves(
    game: AnyGame, scenario: Scenario, levels: Mapping[str, Level], seed: int | str
) -> Iterator[Move]:
    """Play one game, and yield each move until no side has anything left to answer."""
    key = new_key(seed)
    rng = Random(key)
    actors = [*whole_sides(game, scenario), THE_GM, THE_TABLE]
    lobby = game.setup(scenario, game.options(scenario), KeyedDice(key))
    state, _ = game.begin(lobby, KeyedDice(key))

    while due := _next_due(game, state, actors):
        actor, view = due
        if actor.side == GM:
            command = default_command(game, view, actor)
        else:
            command = game.captain(view, actor, levels[actor.side], rng)
        after, events = game.apply(state, actor, command, KeyedDice(key))
        yield Move(state, actor, command, after, events)
        state = after


def play_to_finish(
    game: AnyGame, scenario: Scenario, levels: Mapping[str, Level], seed: int | str
) -> Finish:
    """Play one game, and return how it came out."""
    (last,) = deque(play_moves(game, scenario, levels, seed), maxlen=1)
    view = game.view(last.after, Audience(GM))
    return Finish(view.result.winner, view.turn, game.ending(view))


def default_command(game: AnyGame, view: Any, actor: Actor) -> Command:
    """Return the default command of an actor that is awaited."""
    prompt = game.prompt(view, actor)
    assert prompt is not None
    return prompt.default


def _next_due(game: AnyGame, state: Any, actors: list[Actor]) -> tuple[Actor, Any] | None:
    for actor in actors:
        view = game.view(state, Audience(actor.side))
        if actor.posts.intersection(view.awaited):
            return actor, view
    return None
