"""Any command is refused clearly and changes nothing, or leaves a table that plays on."""

import msgspec
import pytest
from hypothesis import note

from rules import registry
from rules.core.audience import GM
from rules.core.refusals import Refusal
from seaboard.tables.room import pipeline
from seaboard.tables.room.advice import advise
from seaboard.tables.wire import read_message
from tests.seaboard.fuzz import messages
from tests.seaboard.fuzz.effort import fuzzed, randoms
from tests.seaboard.fuzz.mutations import as_json
from tests.seaboard.fuzz.positions import KINDS, positions
from tests.seaboard.fuzz.properties import (
    check_refusal,
    check_sound,
    refused_clearly_if_at_all,
    stored,
)
from tests.seaboard.fuzz.values import Maker

COMMANDS_IN_A_RUN = 8


def send(room, seat, message):
    """Whether it was accepted. It is previewed first, as the page would."""
    note(f"Seat {seat.number}: {message!a}")
    table, before, data = room.table, stored(room.table), as_json(message)
    with refused_clearly_if_at_all():
        msgspec.json.encode(pipeline.preview(table, seat, read_message(data), room.past))

    try:
        room.change(lambda change: pipeline.carry_out(change, seat, read_message(data)))
    except Refusal as refusal:
        check_refusal(refusal)

    assert stored(table) == before
    return room.table is not table


def run(rng, position, next_command):
    """Several commands, since some do harm only together. Returns those that were accepted."""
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
