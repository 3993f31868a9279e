"""What every game must do, on every scenario that ships."""

from functools import cache
from itertools import groupby, islice, pairwise
from random import Random

import msgspec
import pytest

from rules import registry
from rules.core.audience import GM, SPECTATORS, Actor, Audience
from rules.core.contract import Level
from rules.core.dice import KeyedDice, new_key
from rules.core.refusals import Illegal
from rules.core.simulation.selfplay import play_moves, whole_sides
from tests.support.games.scenarios import EVERY_SCENARIO, RIVALRIES

SEED = 7
SAMPLE = 12
LONGEST_GAME = 2000

encode = msgspec.json.encode


@pytest.fixture(params=EVERY_SCENARIO)
def scenario(request):
    return registry.scenario(request.param)


def game_of(scenario):
    return registry.GAMES[scenario.ruleset]


def dice():
    return KeyedDice(new_key(SEED))


def played(scenario, level):
    return _played(scenario.id, level)


@cache
def _played(scenario_id, level):
    scenario = registry.scenario(scenario_id)
    levels = dict.fromkeys(scenario.side_ids, level)
    return list(islice(play_moves(game_of(scenario), scenario, levels, SEED), LONGEST_GAME))


def sample(scenario):
    """Moves from all through a random game, and through a real fight."""
    every = played(scenario, Level.RANDOM) + played(scenario, Level.NOVICE)
    return [every[0], *Random(SEED).sample(every, SAMPLE)]


def view_for(scenario, move):
    return game_of(scenario).view(move.before, Audience(move.actor.side))


def outsiders(scenario, actor):
    return [Audience(name) for name in (SPECTATORS, *scenario.side_ids) if name != actor.side]


def nulls_in(value):
    if isinstance(value, dict):
        return any(inner is None or nulls_in(inner) for inner in value.values())
    return False


@pytest.mark.parametrize("level", [Level.RANDOM, Level.NOVICE])
def test_play_always_ends_with_a_result(scenario, level):
    view = game_of(scenario).view(played(scenario, level)[-1].after, Audience(GM))

    assert view.result.winner in (None, *scenario.side_ids)
    assert view.awaited == []


def test_a_step_never_recurs(scenario):
    for name in (GM, scenario.side_ids[0]):
        states = [move.before for move in played(scenario, Level.NOVICE)]
        views = [game_of(scenario).view(state, Audience(name)) for state in states]
        visits = [step for step, _ in groupby((view.turn, view.step) for view in views)]

        assert len(visits) == len(set(visits))


def test_every_default_and_offered_option_is_accepted(scenario):
    game = game_of(scenario)
    for move in sample(scenario):
        view = view_for(scenario, move)
        tries = range(3 if move.actor.side != GM else 0)
        offered = [game.captain(view, move.actor, Level.RANDOM, Random(n)) for n in tries]
        for command in (game.prompt(view, move.actor).default, *offered):
            sent = msgspec.json.decode(encode(command), type=type(command))
            game.preview(view, move.actor, sent)
            after, _ = game.apply(move.before, move.actor, sent, dice())

            assert after != move.before


def test_apply_refuses_exactly_what_preview_refuses_and_changes_nothing(scenario):
    game, refusals = game_of(scenario), 0
    for move in sample(scenario):
        stored, view = encode(move.before), view_for(scenario, move)
        for other in sample(scenario):
            previewed = refusal_of(game.preview, view, move.actor, other.command)
            applied = refusal_of(game.apply, move.before, move.actor, other.command, dice())
            refusals += previewed is not None

            assert applied == previewed
        assert encode(move.before) == stored
    assert refusals > 0


def refusal_of(function, *arguments):
    try:
        function(*arguments)
    except Illegal as illegal:
        return str(illegal)
    return None


@pytest.mark.parametrize("scenario", RIVALRIES, indirect=True)
def test_nobody_gives_orders_for_another_side(scenario):
    game = game_of(scenario)
    for move in sample(scenario):
        for rival in whole_sides(game, scenario):
            if rival.side != move.actor.side:
                pretender = Actor(rival.side, move.actor.posts)
                with pytest.raises(Illegal):
                    game.apply(move.before, pretender, move.command, dice())


def test_state_survives_json_and_plays_on_the_same(scenario):
    game = game_of(scenario)
    for move in sample(scenario):
        loaded = msgspec.json.decode(encode(move.before), type=game.state_type)

        assert loaded == move.before
        assert game.apply(loaded, move.actor, move.command, dice()) == (move.after, move.events)


def test_views_hold_no_null_that_a_merge_patch_would_lose(scenario):
    game = game_of(scenario)
    for move in sample(scenario):
        for name in (GM, SPECTATORS, *scenario.side_ids):
            assert not nulls_in(msgspec.to_builtins(game.view(move.after, Audience(name))))


@pytest.mark.parametrize("scenario", RIVALRIES, indirect=True)
def test_two_games_that_differ_in_a_sealed_order_look_the_same_from_outside(scenario):
    game, secrets_compared = game_of(scenario), 0
    for move in sample(scenario):
        games = list(kept_to_the_step(scenario, move)) if move.actor.side != GM else []
        for (one, one_events), (other, other_events) in pairwise(games):
            secrets_compared += one != other
            for audience in outsiders(scenario, move.actor):
                assert told(game, one, one_events, audience) == told(
                    game, other, other_events, audience
                )
    assert secrets_compared > 0


def kept_to_the_step(scenario, move):
    """What comes of the order that was given, and of others, where it leaves the step open."""
    game, before = game_of(scenario), view_for(scenario, move)
    others = (game.captain(before, move.actor, Level.RANDOM, Random(n)) for n in (99, 1, 31, 3, 4))
    for command in (move.command, *others):
        state, events = game.apply(move.before, move.actor, command, dice())
        after = game.view(state, Audience(move.actor.side))
        if (before.turn, before.step) == (after.turn, after.step):
            yield state, events


def told(game, state, events, audience):
    return encode([game.view(state, audience), [e for e in events if audience.hears(e)]])
