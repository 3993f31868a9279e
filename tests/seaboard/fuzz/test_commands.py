"""Any command is refused clearly and changes nothing, or leaves a table that plays on."""

import pytest

from rules import registry
from rules.core.audience import GM
from rules.core.refusals import Illegal, Refusal
from seaboard.library.messages import read_message
from seaboard.tables.domain import dispatch
from seaboard.tables.domain.advice import advise
from tests.seaboard.fuzz import messages
from tests.seaboard.fuzz.mutations import as_json
from tests.seaboard.fuzz.positions import KINDS, positions
from tests.seaboard.fuzz.runner import fuzzed, note, randoms, sometimes
from tests.seaboard.fuzz.table_checks import (
    check_sound,
    refused_clearly_if_at_all,
    send,
)
from tests.seaboard.fuzz.values import Maker

COMMANDS_IN_A_RUN = 8


def run(rng, position, next_command):
    """Send several commands, since some do harm only together. Return those that were accepted."""
    note(position.name)
    room, maker, accepted = position.room(), Maker(rng, position.vocabulary), []
    for _ in range(COMMANDS_IN_A_RUN):
        seat, message = next_command(maker, room, position)
        if send(room, seat, message):
            accepted.append(message["do"])

    if accepted:
        check_sound(room)
    if accepted and maker.chance(0.1):
        with refused_clearly_if_at_all():
            advise(room.table, rng.choice(seats(room)))
    return accepted


def seats(room):
    return list(room.table.room.seats.values())


def of_the_table(maker, room, position):
    seat = seats(room)[0] if maker.chance(0.75) else maker.rng.choice(seats(room))
    return seat, messages.table_command(maker, room.view(seat))


def of_the_game(maker, room, position):
    awaited = [prompt["seat"] for prompt in room.views[GM]["prompts"]]
    likely = [seat for seat in seats(room) if seat.number in awaited]
    seat = maker.rng.choice([*likely * 4, seats(room)[0], *seats(room)[:3]])
    return seat, messages.game_command(maker, room.view(seat))


def of_the_gm(maker, room, position):
    return seats(room)[0], messages.overrule(maker, room.views[GM], position.pieces)


def of_any_kind(maker, room, position):
    is_the_same_game = room.views[GM]["ruleset"] == position.room().views[GM]["ruleset"]
    kinds = [of_the_table, of_the_game, of_the_game, *[of_the_gm] * is_the_same_game]
    return maker.rng.choice(kinds)(maker, room, position)


@pytest.mark.parametrize("kind", KINDS)
@fuzzed(5, 300, rng=randoms)
def test_the_tables_commands(kind, rng):
    run(rng, rng.choice(positions(kind)), of_the_table)


@pytest.mark.parametrize("kind", registry.GAMES)
@fuzzed(8, 600, rng=randoms)
def test_a_games_commands(kind, rng):
    run(rng, rng.choice(positions(kind)), of_the_game)


@pytest.mark.parametrize("kind", registry.GAMES)
@fuzzed(4, 300, rng=randoms)
def test_overrules(kind, rng):
    run(rng, rng.choice(positions(kind)), of_the_gm)


@pytest.mark.parametrize("kind", KINDS)
@fuzzed(2, 200, rng=randoms)
def test_all_three_together(kind, rng):
    run(rng, rng.choice(positions(kind)), of_any_kind)


@pytest.mark.parametrize("kind", registry.GAMES)
@pytest.mark.parametrize("source", [of_the_table, of_the_game, of_the_gm])
def test_commands_are_sometimes_accepted(kind, source):
    assert sometimes(lambda rng: run(rng, rng.choice(positions(kind)), source))


@pytest.mark.slow
@pytest.mark.parametrize("kind", registry.GAMES)
def test_every_command_of_a_game_gets_as_far_as_its_rules(kind):
    unseen = set(registry.GAMES[kind].commands)

    def leaves_none_unseen(rng):
        position = rng.choice(positions(kind))
        room, maker = position.room(), Maker(rng, position.vocabulary)
        for _ in range(COMMANDS_IN_A_RUN):
            seat, message = of_the_game(maker, room, position)
            try:
                dispatch.preview(room.table, seat, read_message(as_json(message)))
            except Refusal as refusal:
                if not isinstance(refusal, Illegal):
                    continue
            unseen.discard(message["do"])
        return not unseen

    assert sometimes(leaves_none_unseen), unseen
