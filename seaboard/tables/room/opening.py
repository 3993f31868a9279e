"""New tables, and new people at them."""

import unicodedata

from msgspec import Struct

from rules import registry
from rules.core.dice import KeyedDice, new_key
from rules.core.refusals import Malformed
from rules.core.scenario import Scenario
from seaboard.tables.refusals import Conflict
from seaboard.tables.room.change import Change
from seaboard.tables.room.table import Role, Room, Scene, Seat, Table

LONGEST_NAME = 40


def new_table(scenario: Scenario, seed: int | None) -> Table:
    return Table(Room(), new_scene_of(scenario, 1, new_key(seed), practice=seed is not None))


def new_scene_of(
    scenario: Scenario, number: int, key: bytes, practice: bool, options: Struct | None = None
) -> Scene:
    game = registry.GAMES[scenario.ruleset]
    options = options or game.options(scenario)
    state = game.setup(scenario, options, KeyedDice(key))
    return Scene(
        number=number,
        scenario=scenario,
        options=options,
        state=state,
        dice_key=key,
        practice=practice,
    )


def admit(change: Change, name: str, role: Role) -> Seat:
    if change.room.archived and role is not Role.SPECTATOR:
        raise Conflict("This table is archived. Its host or GM can reopen it.")

    change.room.seats_given += 1
    seat = Seat(change.room.seats_given, _unmistakable(clean_name(name), change.room), role)
    if role is not Role.SPECTATOR:
        change.room.seats[seat.number] = seat
        change.announce(f"{seat.name} joins the table{' as GM' if role is Role.GM else ''}.")
    return seat


def _unmistakable(name: str, room: Room) -> str:
    """Nobody passes for one of the players: a second Ann is told apart by her seat."""
    taken = {seat.name.casefold() for seat in room.seats.values()}
    suffix = f" ({room.seats_given})"
    return name[: LONGEST_NAME - len(suffix)] + suffix if name.casefold() in taken else name


def clean_name(typed: str) -> str:
    name = " ".join(typed.split())
    if not any(unicodedata.category(letter)[0] in "LNPS" for letter in name):
        raise Malformed("A `name` cannot be empty.")
    if len(name) > LONGEST_NAME:
        raise Malformed(f"A `name` has at most {LONGEST_NAME} characters.")
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise Malformed("A `name` cannot hold control characters.")
    return name
