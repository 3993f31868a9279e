"""Giving a seat a new link.

Whoever asks is shown the link and can use it, so it must open no secret that they could not see.
"""

from msgspec.structs import replace

from rules.core.audience import GM, SPECTATORS
from seaboard.errors import Forbidden
from seaboard.tables.domain import commands, permissions
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers import consent
from seaboard.tables.domain.room import Relink, Role, Room, Seat, whisper_log


def relink_seat(change: Change, seat: Seat, command: commands.RelinkSeat) -> None:
    """Give a seat a new link, at the request of a GM or of a teammate."""
    permissions.require_player(seat, "give a seat a new link")
    room, number = change.room, command.seat
    subject = permissions.find_seat(room, number)
    if subject and subject.role is Role.GM:
        raise Forbidden("Only whoever runs the server can give a GM's seat a new link.")
    if seat.audience == GM:
        _relink(change, number, seat.name, maker=seat.number)
        return

    _require_no_gain(room, seat, subject)
    _relink(
        change,
        number,
        seat.name,
        maker=seat.number,
        hidden_whispers=room.log_lengths.get(whisper_log(number), 0),
        hidden_scenes=_scenes_to_hide(room, seat, number),
    )
    if seat.role is not Role.GM and number == room.host:
        _reassign_host(change, seat)


def relink_as_operator(change: Change, number: int) -> None:
    """Give any seat a new link, which opens all that the seat ever knew."""
    permissions.find_seat(change.room, number)
    _relink(change, number, "The server's operator")


def _require_no_gain(room: Room, seat: Seat, subject: Seat | None) -> None:
    """Refuse a player or a blind GM any seat that sees more than they do, or is going to."""
    ours = _present_and_voyage_sides(room, seat)
    theirs = _present_and_voyage_sides(room, subject) if subject else (None, None)
    is_within_ours = all(side in (None, own) for side, own in zip(theirs, ours, strict=True))
    if seat.role is Role.GM:
        if not is_within_ours or (_has_grant(room) and not theirs[0]):
            raise Forbidden("A GM who plays blind cannot relink a seat that sees other secrets.")
    elif subject is seat or not any(theirs) or not is_within_ours:
        voyage = ", on the voyage as in this battle," if room.interrupted else ""
        raise Forbidden(f"Only the GM or another player of its side{voyage} may relink a seat.")


def _present_and_voyage_sides(room: Room, seat: Seat) -> tuple[str | None, str | None]:
    """Return a seat's side, and the one that it goes back to when a waiting voyage is taken up."""
    then = room.interrupted.seats.get(seat.number) if room.interrupted else None
    return seat.side, then.side if then else None


def _scenes_to_hide(room: Room, seat: Seat, number: int) -> tuple[int, ...]:
    """Return the past scenes in which seat `number` had secrets that `seat` cannot replay."""
    return tuple(
        scene
        for scene, past in room.past.items()
        if not past.all_shown
        and past.sides.get(number) not in (None, room.past_side(scene, seat.number))
    )


def _has_grant(room: Room) -> bool:
    """Return whether spectators see everything, now or when a waiting voyage is taken up."""
    return room.spectators_see_all or bool(room.interrupted and room.interrupted.spectators_see_all)


def _reassign_host(change: Change, maker: Seat) -> None:
    """Make the GM the host, or else the first opponent of the player who has the host's link.

    A host can put a seat of their own in an opponent's place, and so read that side's secrets.
    """
    room = change.room
    opponents = [seat for seat in room.seats.values() if seat.side not in (None, maker.side)]
    if successors := room.gms or opponents:
        successor, was = min(successors, key=lambda seat: seat.number), room.seats[room.host]
        room.host = successor.number
        change.announce(
            f"{successor.name} is now the host, because a player made {was.name}'s link. "
            f"{successor.name} can hand the role back."
        )


def _relink(
    change: Change,
    number: int,
    by: str,
    *,
    maker: int | None = None,
    hidden_whispers: int = 0,
    hidden_scenes: tuple[int, ...] = (),
) -> None:
    """Replace a seat's link, and undo what its last holder asked for or agreed to."""
    room, subject = change.room, change.room.seats.get(number)
    count = room.link_of(number).count + 1
    room.relinks[number] = Relink(count, maker, hidden_whispers, hidden_scenes)
    consent.drop_requests_of(change, number)
    consent.drop_consent_of(change, number)

    whose = f"{subject.name}'s" if subject else "a spectator's"
    change.announce(f"{by} gives {whose} seat a new link. The old one no longer works.")
    if subject and room.manages(subject):
        _renew_invites(change, subject)


def _renew_invites(change: Change, subject: Seat) -> None:
    """Renew the invites that the old link could read, if they show secrets to whoever joins."""
    room = change.room
    if subject.role is Role.GM:
        change.spent_invites.append(Role.GM)
        change.announce("The GM's invite is renewed too.")
    if _has_grant(room):
        change.spent_invites.append(Role.SPECTATOR)
        room.screens_dismissed += 1
        change.announce("The spectators' invite is renewed too, because they see everything.")


def warn_of_shared_links(change: Change) -> None:
    """Announce, once, that whoever made a seat's link is no longer entitled to what it opens."""
    room = change.room
    for number, link in room.relinks.items():
        subject, was = room.seats.get(number), change.before.room.seats.get(link.maker or 0)
        if subject and was and not _may_know(room.seats.get(was.number), subject):
            room.relinks[number] = replace(link, maker=None)
            change.announce(
                f"{was.name} made {subject.name}'s link, and could use it to see "
                f"{subject.name}'s secrets. Consider giving the seat another."
            )


def _may_know(maker: Seat | None, subject: Seat) -> bool:
    return maker is not None and (
        maker.audience in (GM, subject.audience) or subject.audience == SPECTATORS
    )
