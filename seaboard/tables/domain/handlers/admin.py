"""The commands with which a host or GM manages a table: its seats, invites, scenes and end."""

from rules import registry
from rules.core.scenario import Scenario
from seaboard.errors import Conflict, Forbidden
from seaboard.library.files import scenario_from
from seaboard.tables.domain import commands, permissions, scenes
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.handlers import consent, posts
from seaboard.tables.domain.handlers.seats import clean_name, give_side
from seaboard.tables.domain.room import Interruption, Role, Seat
from seaboard.tables.domain.state import Scene, Status


def _managed_seat(change: Change, seat: Seat, number: int, action: str) -> Seat | None:
    """Return the seat that a host or GM acts on, or None for a spectator's.

    Anyone else is refused, and so is a host who acts on a GM's seat.
    """
    permissions.require_manager(change, seat, action)
    subject = permissions.find_seat(change.room, number)
    if subject and subject.role is Role.GM and seat.role is not Role.GM:
        raise Forbidden(f"Only a GM may {action} that is a GM's.")
    return subject


def _name_of(subject: Seat | None) -> str:
    return subject.name if subject else "a spectator"


def rename_seat(change: Change, seat: Seat, command: commands.RenameSeat) -> None:
    """Give a seat a name that no other player has."""
    subject = _managed_seat(change, seat, command.seat, "rename a seat")
    name, others = clean_name(command.name), change.room.seats.values()
    if any(other.name.casefold() == name.casefold() and other is not subject for other in others):
        raise Conflict(f"Somebody here is already called {name}.")

    change.announce(f"{seat.name} renames {_name_of(subject)} to {name}.")
    if subject:
        subject.name = name
    else:
        change.room.renamed[command.seat] = name


def mute_seat(change: Change, seat: Seat, command: commands.MuteSeat) -> None:
    """Mute or unmute a seat. A host who is muted and is not a GM can do neither."""
    subject, room = _managed_seat(change, seat, command.seat, "mute a seat"), change.room
    if seat.number in room.muted and seat.role is not Role.GM:
        raise Forbidden("You have been muted.")
    if command.muted != (command.seat in room.muted):
        room.muted = sorted(set(room.muted) ^ {command.seat})
        change.announce(
            f"{seat.name} {'mutes' if command.muted else 'unmutes'} {_name_of(subject)}."
        )


def remove_seat(change: Change, seat: Seat, command: commands.RemoveSeat) -> None:
    """Remove another seat from the table, and pass on its posts and any role as host."""
    subject, room = _managed_seat(change, seat, command.seat, "remove a seat"), change.room
    if command.seat == seat.number:
        raise Conflict("You cannot remove your own seat.")

    change.announce(f"{seat.name} removes {_name_of(subject)} from the table.")
    room.removed.append(command.seat)
    room.muted = [number for number in room.muted if number != command.seat]
    if subject:
        if subject.side and change.scene.started and subject.side not in room.ousted:
            room.ousted.append(subject.side)
        posts.quit_side(change, subject)
        consent.drop_requests_of(change, subject.number)
        del room.seats[subject.number]
        if subject.role is Role.GM:
            change.spent_invites.append(Role.GM)
    if room.host == command.seat:
        room.host = seat.number


def replace_seat(change: Change, seat: Seat, command: commands.ReplaceSeat) -> None:
    """Give an absent player's posts to the computer or to another person.

    The computer only stands in. A person takes the place for good, with the usual consent.
    """
    absent, room = _managed_seat(change, seat, command.seat, "replace a seat"), change.room
    if absent is None or absent.side is None:
        raise Conflict(f"There is no player with a side in seat {command.seat}.")
    if command.to == "computer":
        posts.lend_to_computer(change, absent)
        change.announce(f"{seat.name} has the computer stand in for {absent.name}.")
        return

    successor, side = room.seats.get(command.to), absent.side
    if successor is None or successor is absent or successor.side not in (None, side):
        raise Conflict("A player is replaced by a teammate, or by one who has no side.")
    table = change.table
    held = {*table.actor(absent.number, side).posts, *posts.posts_lent_to_computer(table, absent)}
    remove_seat(change, seat, commands.RemoveSeat(seat=absent.number))
    if not successor.side:
        give_side(change, seat, commands.GiveSide(side=side, to=successor.number))
    if successor.side:
        posts.assign_posts(change, sorted(held), successor)
        _replace_on_voyage(room.interrupted, absent, successor)


def _replace_on_voyage(waiting: Interruption | None, absent: Seat, successor: Seat) -> None:
    """Give a successor the absent player's side and posts on the waiting voyage too.

    A rival, who has only been lent to this side for the battle, gets neither.
    """
    if waiting is None or absent.number not in waiting.seats:
        return
    side = waiting.seats[absent.number].side
    place = waiting.seats.setdefault(
        successor.number, Seat(successor.number, successor.name, successor.role)
    )
    if side == successor.side and place.side in (None, side):
        place.side = side
        held = (post for post, holder in waiting.holders.items() if holder == absent.number)
        waiting.holders |= dict.fromkeys(held, successor.number)


def renew_invite(change: Change, seat: Seat, command: commands.RenewInvite) -> None:
    """Replace a role's invite. Renewing the spectators' also disconnects the big screens."""
    permissions.require_manager(change, seat, "renew an invite")
    if command.role is Role.GM:
        permissions.require_gm(seat, "renew the GM's invite")
    change.spent_invites.append(command.role)
    change.room.screens_dismissed += command.role is Role.SPECTATOR
    change.announce(f"{seat.name} renews the {command.role} invite. The old link no longer works.")


def hand_over(change: Change, seat: Seat, command: commands.HandOver) -> None:
    """Give the role of host or of GM to another player."""
    permissions.require_manager(change, seat, "hand over a role")
    if command.role == "gm":
        permissions.require_gm(seat, "hand over the GM's role")
    successor = permissions.find_player(change.room, command.seat)

    if command.role == "host":
        change.room.host = successor.number
        consent.drop_requests_to_see(change)
        change.announce(f"{successor.name} is now the host.")
    elif successor.role is Role.GM:
        raise Conflict(f"{successor.name} is already a GM.")
    else:
        successor.role, seat.role, seat.blind = Role.GM, Role.PLAYER, False
        change.spent_invites.append(Role.GM)
        change.announce(
            f"{seat.name} hands over to {successor.name}, who is now the GM and sees all."
        )


def new_scene(change: Change, seat: Seat, command: commands.NewScene) -> None:
    """Open the lobby of another scene. A rematch keeps the sides and the options."""
    permissions.require_manager(change, seat, "start another scene")
    room, old = change.room, change.scene
    if old.status is Status.PLAYING:
        raise Conflict("This scene is still being played. It must end first.")
    if room.interrupted:
        raise Conflict("A voyage is waiting on this battle. The GM must take it up first.")

    scenario, number = _chosen_scenario(command, old), scenes.next_scene_number(change.table)
    is_rematch = scenario == old.scenario
    posts.give_posts_back(change)
    scenes.archive_scene(change)
    options = old.options_in_force if is_rematch else None
    change.scene = scenes.build_scene(scenario, number, scenes.next_key(old), old.practice, options)
    if is_rematch:
        posts.fill_vacant_posts(change)
    else:
        room.holders, room.captains = {}, {}
        for each in room.seats.values():
            each.side, each.blind = None, False
    what = "a rematch" if is_rematch else scenario.title
    scenes.begin_scene(change, f"{seat.name} sets up {what}.")


def _chosen_scenario(command: commands.NewScene, old: Scene) -> Scenario:
    if isinstance(command.scenario, dict):
        return scenario_from(command.scenario)
    return registry.scenario(command.scenario) if command.scenario else old.scenario


def archive_table(change: Change, seat: Seat, command: commands.ArchiveTable) -> None:
    """Archive the table, which stops its play, or reopen it."""
    permissions.require_manager(change, seat, "archive the table")
    if change.room.archived != command.archived:
        change.room.archived = command.archived
        change.announce(f"{seat.name} {'archives' if command.archived else 'reopens'} the table.")


def delete_table(change: Change, seat: Seat, command: commands.DeleteTable) -> None:
    """Mark the table to be deleted when the change is saved."""
    permissions.require_manager(change, seat, "delete the table")
    change.room.archived = change.deleted = True
