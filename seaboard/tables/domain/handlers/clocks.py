"""A table's clock, and what is done about a player who does not answer."""

from datetime import datetime, timedelta

from msgspec.structs import asdict, replace

from rules.core.audience import GM, SPECTATORS, Audience
from rules.core.prose import counted
from rules.core.refusals import Malformed
from seaboard.errors import Conflict
from seaboard.tables.domain import commands, permissions
from seaboard.tables.domain.change import Change, Notice
from seaboard.tables.domain.handlers import play
from seaboard.tables.domain.handlers.posts import lend_to_computer
from seaboard.tables.domain.room import SHORTEST_CLOCK, Countdown, Lapse, Pace, Seat
from seaboard.tables.domain.state import Status, Table

_TIME_TO_RECONNECT = timedelta(seconds=15)
_UNITS = {"day": 86_400, "hour": 3600, "minute": 60, "second": 1}
_LAPSE_TEXTS = {
    Lapse.DEFAULT: "the usual order is given",
    Lapse.COMPUTER: "the computer takes over",
}


class Nudged(Notice, tag="notice", kw_only=True):
    """A notice that reminds one seat to answer."""

    nudged: int


class Lapsed(Notice, tag="notice", kw_only=True):
    """A notice that a seat did not answer, and the table answered for it."""

    lapsed: int


def set_pace(change: Change, seat: Seat, command: commands.SetPace) -> None:
    """Set the clock, what happens when it runs out, or whether advice is offered."""
    permissions.require_manager(change, seat, "set the clock, or advice")
    given = {name: value for name, value in asdict(command).items() if value is not None}
    if not given:
        raise Malformed("Give `seconds`, `lapse` or `advice`.")
    if 0 < given.get("seconds", 0) < SHORTEST_CLOCK:
        raise Malformed(f"`seconds` is at least {SHORTEST_CLOCK}, or 0 for no clock.")

    before = change.room.pace
    pace = change.room.pace = replace(before, **given)
    if pace.seconds != before.seconds:
        change.room.countdowns = {}
    if (pace.seconds, pace.lapse) != (before.seconds, before.lapse):
        change.announce(f"{seat.name} {_describe_pace(pace)}.")
    if pace.advice != before.advice:
        change.announce(f"{seat.name} turns advice {'on' if pace.advice else 'off'}.")


def _describe_pace(pace: Pace) -> str:
    if not pace.seconds:
        return "plays without a clock"
    unit = next(name for name, length in _UNITS.items() if pace.seconds % length == 0)
    time = counted(pace.seconds // _UNITS[unit], unit)
    return f"sets the clock to {time} a step, after which {_LAPSE_TEXTS[pace.lapse]}"


def update_countdowns(change: Change, at: str) -> None:
    """Bring the due seats and the countdowns up to date, as of the time `at`.

    Each audience's countdown follows from what it knows, so none gives a secret away.
    """
    table, room = change.table, change.room
    room.due_seats = _due_seats(table)
    if not room.pace.seconds or table.scene.status is not Status.PLAYING:
        room.countdowns = {}
        return

    now = datetime.fromisoformat(at)
    names = (name for name in table.audiences if name != GM)
    room.countdowns = {name: _countdown(table, name, now) for name in names}


def _due_seats(table: Table) -> list[int]:
    """Return the seats that are awaited, each as its own audience knows it."""
    if table.status is Status.PAUSED or table.room.archived:
        return []
    seats = table.room.seats.values()
    awaited = {name: table.awaited_seats(Audience(name)) for name in {s.audience for s in seats}}
    return [seat.number for seat in seats if seat.number in awaited[seat.audience]]


def _countdown(table: Table, name: str, now: datetime) -> Countdown:
    room, scene = table.room, table.scene
    awaited = table.awaited_holders(Audience(name)).intersection(room.seats)
    fresh = Countdown(
        step=scene.step(Audience(SPECTATORS)),
        own_step=scene.step(Audience(name)),
        asked=frozenset(number for number in awaited if room.seats[number].side == name),
        is_shown=bool(awaited),
        deadline=now + timedelta(seconds=room.pace.seconds),
        stopped=now if room.paused or room.archived else None,
    )
    old = room.countdowns.get(name)
    if old is None or old.step != fresh.step:
        return fresh

    # Posts that change hands are not a new question, and must not buy time.
    left = old.deadline - (old.stopped or now)
    is_a_new_question = old.own_step != fresh.own_step or (not old.asked and left <= timedelta())
    is_renewed = fresh.asked - old.asked and is_a_new_question
    return fresh if is_renewed else replace(fresh, deadline=now + left)


def deadline_for(table: Table, audience: Audience) -> datetime | None:
    """Return the deadline that an audience is shown, if any. The GM is shown the earliest."""
    if audience.name == GM:
        return next_deadline(table)
    count = table.room.countdowns.get(audience.name)
    is_running = count and count.is_shown and not count.stopped and not table.is_delayed(audience)
    return count.deadline if count and is_running else None


def next_deadline(table: Table) -> datetime | None:
    """Return the earliest time at which somebody's clock runs out, if any is running."""
    return min((count.deadline for count in _running_countdowns(table).values()), default=None)


def _running_countdowns(table: Table) -> dict[str, Countdown]:
    """Return the countdowns that somebody can run out of, by side."""
    counts = table.room.countdowns.items()
    return {side: count for side, count in counts if count.asked and not count.stopped}


def overdue_seats(table: Table, now: datetime) -> list[int]:
    """Return the seats whose time has run out."""
    counts = _running_countdowns(table).values()
    return sorted(number for count in counts if count.deadline <= now for number in count.asked)


def refund_time(change: Change, lost: timedelta, now: datetime) -> None:
    """Extend every running countdown by the time that was lost, up to a whole allowance.

    However little was left, there is time for a page to reconnect and send what it kept.
    """
    room = change.room
    earliest, latest = now + _TIME_TO_RECONNECT, now + timedelta(seconds=room.pace.seconds)
    for name, count in room.countdowns.items():
        if lost and not count.stopped:
            deadline = max(count.deadline, earliest, min(count.deadline + lost, latest))
            room.countdowns[name] = replace(count, deadline=deadline)


def apply_timeouts(change: Change, now: datetime) -> None:
    """Give the default orders of overdue seats, or have the computer take over from them.

    Only the audiences that knew that a player was awaited are told.
    """
    table, lapse = change.before, change.room.pace.lapse
    seats = [change.room.seats[number] for number in overdue_seats(change.table, now)]
    for seat in seats:
        knowing = (
            name for name in table.audiences if seat.number in table.awaited_holders(Audience(name))
        )
        text = f"{seat.name}'s time runs out, and {_LAPSE_TEXTS[lapse]}."
        change.emit(Lapsed(text=text, lapsed=seat.number), knowing)
        change.room.countdowns.pop(seat.side or "", None)

    if lapse is Lapse.DEFAULT:
        _give_default_orders(change, seats)
    for seat in seats if lapse is Lapse.COMPUTER else ():
        lend_to_computer(change, seat)


def _give_default_orders(change: Change, seats: list[Seat]) -> None:
    """Give seats' default orders for the whole of one step, which may be one for each ship."""
    step = change.scene.step(Audience(SPECTATORS))
    for seat in seats:
        actor = change.table.actor(seat.number, seat.side or "")
        while change.scene.step(Audience(SPECTATORS)) == step:
            asked = change.scene.game.prompt(change.scene.view(Audience(actor.side)), actor)
            if asked is None:
                break
            play.apply_order(change, actor, asked.default)


def nudge(change: Change, seat: Seat, command: commands.Nudge) -> None:
    """Remind a player to answer, in every audience's log."""
    permissions.require_manager(change, seat, "nudge a player")
    permissions.require_may_speak(change.room, seat)
    player = permissions.find_player(change.room, command.seat)
    nudged = Nudged(text=f"{seat.name} nudges {player.name}.", nudged=player.number)
    change.emit(nudged, change.table.audiences)


def skip_seat(change: Change, seat: Seat, command: commands.SkipSeat) -> None:
    """Give a player's default orders for the present step.

    It is accepted whether or not they were awaited, which the host may not know.
    """
    permissions.require_manager(change, seat, "skip a player")
    permissions.require_playing(change.scene)
    if change.table.status is Status.PAUSED:
        raise Conflict("The GM has paused the game.")
    if command.step not in (None, change.scene.step(Audience(seat.audience))):
        raise Conflict("The game has moved on since you chose to skip.")
    absent = permissions.find_player(change.room, command.seat)
    if not absent.side:
        raise Conflict(f"{absent.name} has no side, and so no order to give.")

    text = f"{seat.name} skips {absent.name}, whose usual order stands."
    change.emit(Lapsed(text=text, lapsed=absent.number), change.table.audiences)
    _give_default_orders(change, [absent])
