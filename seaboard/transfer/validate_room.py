"""Checks that the room of a file agrees with itself, its scenes and its logs."""

from collections.abc import Iterator, Mapping

from rules.core.campaign import Fate
from rules.core.dice import ScriptedDice
from rules.core.refusals import Malformed
from rules.core.structs import clone, parse
from seaboard.tables.domain.commands import SetNotes, SetSpectators
from seaboard.tables.domain.handlers.seats import clean_name
from seaboard.tables.domain.handlers.sheets import sheet_of
from seaboard.tables.domain.room import COMPUTER, Role, Room, Seat
from seaboard.tables.domain.spectators import delayed_turn
from seaboard.tables.domain.state import Scene, Status, Table
from seaboard.tables.domain.views import views_of
from seaboard.tables.storage.quotas import MOST_PLAYERS
from seaboard.transfer.format import Logs
from seaboard.transfer.logs import log_length
from seaboard.transfer.validate import refusing_failures

_MOST_SEATS_GIVEN = 10**6
Checks = Iterator[tuple[bool, str]]
"""Pairs of a condition that must hold, and what is wrong if it does not."""


def scenes_in_play(room: Room) -> set[int]:
    """Return the numbers of the live scene, and of any voyage that waits for it."""
    return {room.scene, room.interrupted.scene} if room.interrupted else {room.scene}


def check_room(
    room: Room, statuses: Mapping[int, str], scenes: Mapping[int, Scene], logs: Logs
) -> None:
    """Refuse a room that contradicts itself, its scenes or its logs.

    `statuses` has every scene of the file, and `scenes` those that `scenes_in_play` names.
    """
    _require(_scene_checks(room, statuses, scenes))
    live = scenes[room.scene]
    _require(_seat_checks(room))
    _require(_post_checks(room.seats, room.holders, live))
    _require(_log_checks(Table(room, live), logs))
    if waiting := room.interrupted:
        _require(_post_checks(waiting.seats, waiting.holders, scenes[waiting.scene]))

    with refusing_failures("room in that file"):
        _try_room(room, scenes)


def _require(checks: Checks) -> None:
    """Refuse the file at the first check that fails."""
    for holds, fault in checks:
        if not holds:
            raise Malformed(f"That file cannot be played on: {fault}.")


def _scene_checks(room: Room, statuses: Mapping[int, str], scenes: Mapping[int, Scene]) -> Checks:
    """Yield the checks that the room lists exactly the file's scenes, each in a fitting status."""
    yield room.scene in scenes, "its live scene is missing"
    yield (
        room.past.keys() == statuses.keys() - {room.scene},
        "`past` does not list its other scenes",
    )
    for number in room.past:
        due = Status.PLAYING if room.is_waiting(number) else Status.OVER
        yield statuses[number] == due, f"scene {number} should be {due}"
    if waiting := room.interrupted:
        yield waiting.scene in room.past, "the voyage that waits is missing"
        is_voyage = scenes[waiting.scene].game.campaign is not None
        is_battle = scenes[room.scene].game.battle is not None
        yield is_voyage and is_battle, "only a voyage can wait, and only for a battle"


def _seat_checks(room: Room) -> Checks:
    """Yield the checks on the room's seats, names and requests."""
    yield len(room.seats) <= MOST_PLAYERS, f"it has more than {MOST_PLAYERS} players"
    yield room.seats_given <= _MOST_SEATS_GIVEN, "it has given out too many seats"
    yield room.host in room.seats, "its host has no seat"
    for number, seat in room.seats.items():
        is_given = 1 <= number <= room.seats_given and number not in room.removed
        yield is_given and seat.number == number, "a seat has a number that is not its own"
        yield seat.role is not Role.SPECTATOR, f"seat {number} is a spectator's"
        yield number not in room.renamed, f"seat {number} is listed as a player and as a spectator"
    for name in (*(seat.name for seat in room.seats.values()), *room.renamed.values()):
        clean_name(name)
    for number in (*room.muted, *room.removed, *room.renamed):
        yield 1 <= number <= room.seats_given, "it names a seat that was never given"
    for number, request in room.requests.items():
        yield number <= room.requests_made and request.seat in room.seats, "a request has no asker"


def _post_checks(seats: Mapping[int, Seat], holders: Mapping[str, int], scene: Scene) -> Checks:
    """Yield the checks that each seat's side, and each post's holder, fit a scene."""
    sides = {post.id: post.side for post in scene.all_posts}
    for seat in seats.values():
        yield seat.side in (None, *scene.scenario.side_ids), f"seat {seat.number}'s side is unknown"
    for post, holder in holders.items():
        yield post in sides, f"it gives out a post that scene {scene.number} does not have"
        is_aboard = holder in seats and seats[holder].side == sides[post]
        yield holder == COMPUTER or is_aboard, "a post is held by nobody of its side"


def _log_checks(table: Table, logs: Logs) -> Checks:
    """Yield the checks on the spectators' turn, and on where each log starts."""
    room = table.room
    yield room.spectators_turn == delayed_turn(table), "its spectators are at the wrong turn"
    starts = [room.log_starts, room.interrupted.log_starts if room.interrupted else {}]
    for name, start in (each for some in starts for each in some.items()):
        yield 0 <= start <= log_length(logs.get(name, [])), "a log starts after its end"


def _try_room(room: Room, scenes: Mapping[int, Scene]) -> None:
    """Do all that the table will do with the room, to see that none of it fails."""
    parse({"text": room.notes}, SetNotes)
    parse({"delay": room.spectators_delay}, SetSpectators)
    for ruleset, sheets in room.sheets.items():
        for craft in sheets:
            sheet_of(room, ruleset, craft)

    views_of(Table(clone(room), scenes[room.scene]))

    if waiting := room.interrupted:
        voyage = scenes[waiting.scene]
        assert voyage.game.campaign
        outcome = {ship.id: Fate.UNHARMED for ship in waiting.ships.values()}
        voyage.game.campaign.carry_back(voyage.state, outcome, ScriptedDice())
