"""Who holds which posts: dealing and passing them, joining and leaving sides, and stand-ins.

`deal` and `pass_posts` are handlers. The other functions leave permissions to their callers. A
stand-in is the computer or a teammate, holding a post for somebody until the next scene.
"""

from collections.abc import Iterable
from dataclasses import replace

from rules.core.prose import listed
from rules.core.scenario import Post
from seaboard.errors import Conflict, Forbidden
from seaboard.tables.domain import commands, permissions
from seaboard.tables.domain.change import Change
from seaboard.tables.domain.room import COMPUTER, Loan, Role, Seat
from seaboard.tables.domain.state import Table


def deal(change: Change, seat: Seat, command: commands.Deal) -> None:
    """Share out a side's posts among its players again, in the lobby."""
    name = change.scene.side_name(command.side)
    permissions.require_player(seat, "deal out posts")
    if seat.side != command.side and not change.room.manages(seat):
        raise Forbidden(f"Only the host, the GM or a player of {name} may deal out its posts.")
    permissions.require_lobby(change, "deal again. Pass them one by one")
    if not change.room.players_on(command.side):
        raise Conflict(f"{name} has no players to deal to.")

    deal_evenly(change, command.side)
    change.announce(f"{seat.name} deals out the commands of {name}.")


def deal_evenly(change: Change, side: str) -> None:
    """Share out a side's posts in runs, so that each player's are neighbours in the scenario."""
    players = change.room.players_on(side)
    posts = change.scene.posts_of(side)
    for index, post in enumerate(posts):
        change.room.holders[post.id] = players[index * len(players) // len(posts)].number


def pass_posts(change: Change, seat: Seat, command: commands.PassPosts) -> None:
    """Give posts to a teammate or the computer. Ships that only shared them stay behind."""
    permissions.require_player(seat, "pass a post")
    taker = None if command.to == "computer" else change.room.seats.get(command.to)
    post_ids = list(dict.fromkeys(command.posts))
    for post_id in post_ids:
        _split_post(change, post_id)

    known = {post.id: post for post in change.scene.posts}
    for post_id in post_ids:
        if post_id not in known:
            raise Conflict(f"There is no post {post_id!r}.")
        post = known[post_id]
        if not _may_pass(change, seat, post):
            raise Forbidden(f"{post.name} is not yours to pass. Ask her captain, or the GM.")
        if command.to != "computer" and (taker is None or taker.side != post.side):
            raise Conflict(f"{post.name} can be passed only to a player of the same side.")

    if taker:
        assign_posts(change, post_ids, taker, by=seat)
    else:
        lend_posts(change, post_ids)
    names = listed(known[post].name for post in post_ids)
    if taker is seat:
        change.announce(f"{seat.name} takes {names}.")
    else:
        change.announce(f"{seat.name} passes {names} to {taker.name if taker else 'the computer'}.")


def _split_post(change: Change, post_id: str) -> None:
    """Have the game separate the ships of a shared post. Each stays with whoever held her."""
    room, scene = change.room, change.scene
    state, old_posts = scene.game.split_post(scene.state, post_id)
    if old_posts:
        change.scene = replace(scene, state=state)
    for new, old in old_posts.items():
        room.holders[new] = room.holders[old]
        room.lent.pop(new, None)
        if old in room.lent:
            room.lent[new] = room.lent[old]


def _may_pass(change: Change, seat: Seat, post: Post) -> bool:
    """Return whether a seat may pass a post. Any of a side's people may take the computer's."""
    holder = change.room.holders.get(post.id)
    arranges = seat.role is Role.GM or (change.room.manages(seat) and not change.scene.started)
    return arranges or holder == seat.number or (holder == COMPUTER and seat.side == post.side)


def join_side(change: Change, seat: Seat, side: str) -> None:
    """Put a seat on a side, or give its command back if it is on the side already.

    A newcomer gets every post that no person holds or, in the lobby, a share of them.
    """
    room, posts = change.room, change.scene.posts_of(side)
    if seat.side == side:
        _take_command_again(change, seat, side)
        return

    _revoke_grant(change)
    quit_side(change, seat)
    seat.side = side
    free = (post.id for post in posts if room.holders.get(post.id, COMPUTER) == COMPUTER)
    assign_posts(change, free, seat)
    room.captains.pop(side, None)
    if not change.scene.started and seat.number not in room.holders.values():
        _redeal_if_enough(change, side)

    holds_all = all(room.holders[post.id] == seat.number for post in posts)
    verb = "takes command of" if holds_all else "joins"
    change.announce(f"{seat.name} {verb} {change.scene.side_name(side)}.")


def _take_command_again(change: Change, seat: Seat, side: str) -> None:
    """Take back the seat's own posts or, if the computer has none of those, all that it holds."""
    table = change.table
    own = posts_lent_to_computer(table, seat)
    assign_posts(change, own or sorted(table.actor(COMPUTER, side).posts), seat)
    if not table.actor(COMPUTER, side).posts:
        change.room.captains.pop(side, None)
    change.announce(f"{seat.name} takes {'command again' if own else 'over from the computer'}.")


def _redeal_if_enough(change: Change, side: str) -> None:
    """Deal a side's posts again, if there is at least one for each of its players."""
    if len(change.scene.posts_of(side)) >= len(change.room.players_on(side)):
        deal_evenly(change, side)


def quit_side(change: Change, seat: Seat) -> None:
    """Take a seat off its side, and give its posts to the ship's captain or another teammate.

    With no teammate they go to the computer, once play has begun.
    """
    if not seat.side:
        return

    room, side = change.room, seat.side
    if seat.blind:
        change.announce(f"{seat.name}, the GM, now sees everything.")
    seat.side, seat.blind = None, False

    successors = [mate.number for mate in room.players_on(side)] + [COMPUTER] * change.scene.started
    captains: dict[str, int | None] = {}
    for post in change.scene.posts_of(side):
        captain = captains.setdefault(post.ship, room.holders.get(post.id))
        if room.holders.get(post.id) != seat.number:
            continue
        if successors:
            room.holders[post.id] = captain if captain and captain in successors else successors[0]
        else:
            del room.holders[post.id]


def hand_to_computer(change: Change, side: str) -> None:
    """Lend all of a side's posts to the computer.

    Its people stay on the side: its secrets are still theirs, and they may take it back.
    """
    lend_posts(change, (post.id for post in change.scene.posts_of(side)))


def lend_to_computer(change: Change, seat: Seat) -> None:
    """Lend all of one seat's posts to the computer."""
    lend_posts(change, change.table.actor(seat.number, seat.side or "").posts)


def _revoke_grant(change: Change) -> None:
    """End a grant to spectators at a table with no GM, since a newcomer never agreed to it."""
    if change.room.spectators_see_all and not change.room.gms:
        change.room.spectators_see_all = False
        change.announce("Spectators no longer see everything, because the players have changed.")


def lend_posts(change: Change, posts: Iterable[str], to: int = COMPUTER) -> None:
    """Give posts to a stand-in. In play, the people who held each are remembered."""
    room = change.room
    for post in sorted(posts):
        holder, loan = room.holders.get(post, COMPUTER), room.lent.get(post)
        if change.scene.started and holder != COMPUTER:
            room.lent[post] = Loan(owner=loan.owner if loan else holder, last_holder=holder)
        room.holders[post] = to


def assign_posts(change: Change, posts: Iterable[str], to: Seat, by: Seat | None = None) -> None:
    """Give posts to a person. One that is lent stays so, unless its owner gives or gets it."""
    room = change.room
    for post in posts:
        room.holders[post] = to.number
        if post in room.lent and room.lent[post].owner in (to.number, by and by.number):
            del room.lent[post]


def posts_lent_to_computer(table: Table, seat: Seat) -> list[str]:
    """Return the posts that the computer has taken over from a seat."""
    left = {post for post, loan in table.room.lent.items() if loan.last_holder == seat.number}
    return sorted(left & table.actor(COMPUTER, seat.side or "").posts) if left else []


def give_posts_back(change: Change) -> None:
    """Return every lent post to its owner, if they are still on its side.

    Call it before the scene is changed.
    """
    room = change.room
    for post in change.scene.posts:
        loan = room.lent.pop(post.id, None)
        owner = room.seats.get(loan.owner) if loan else None
        if owner and owner.side == post.side:
            room.holders[post.id] = owner.number


def drop_vacant_posts(change: Change) -> None:
    """Forget the holder and any loan of every post that the scene does not have."""
    room, in_play = change.room, {post.id for post in change.scene.posts}
    room.holders = {post: holder for post, holder in room.holders.items() if post in in_play}
    room.lent = {post: seat for post, seat in room.lent.items() if post in in_play}


def fill_vacant_posts(change: Change) -> None:
    """Fit the holders to a rematch's posts. A side that took no part stays empty."""
    drop_vacant_posts(change)
    for side in change.table.empty_sides:
        posts = [post.id for post in change.scene.posts_of(side)]
        players = change.room.players_on(side)
        if (change.table if players else change.before).computer_level(side):
            change.room.holders |= dict.fromkeys(posts, COMPUTER)
        elif players:
            deal_evenly(change, side)
