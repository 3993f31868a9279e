"""Sharing out a side's posts among its people."""

from rules.core.prose import listed
from rules.core.scenario import Post
from seaboard.tables.refusals import Conflict, Forbidden
from seaboard.tables.room.change import Change
from seaboard.tables.room.commands import Deal, PassPosts
from seaboard.tables.room.rights import require_lobby, require_player
from seaboard.tables.room.table import COMPUTER, Role, Seat


def deal(change: Change, seat: Seat, command: Deal) -> None:
    name = change.scene.side_name(command.side)
    require_player(seat, "deal out posts")
    if seat.side != command.side and not change.room.manages(seat):
        raise Forbidden(f"Only the host, the GM or a player of {name} may deal out its posts.")
    require_lobby(change, "deal again. Pass them one by one")
    if not change.room.crew(command.side):
        raise Conflict(f"{name} has no players to deal to.")

    deal_evenly(change, command.side)
    change.announce(f"{seat.name} deals out the commands of {name}.")


def deal_evenly(change: Change, side: str) -> None:
    """In runs, so that each player's posts are neighbours in the scenario's order."""
    crew = change.room.crew(side)
    posts = change.scene.posts_of(side)
    for index, post in enumerate(posts):
        change.room.holders[post.id] = crew[index * len(crew) // len(posts)].number


def drop_vacant_posts(change: Change) -> None:
    """Nobody holds a post that the game began without."""
    room, in_play = change.room, {post.id for post in change.scene.posts}
    room.holders = {post: holder for post, holder in room.holders.items() if post in in_play}


def fill_vacant_posts(change: Change) -> None:
    """For a rematch, in which they may be wanted. A side that took no part stays empty."""
    holders = change.room.holders
    for side in change.table.empty_sides:
        posts = [post.id for post in change.scene.posts_of(side)]
        if change.table.computer_level(side):
            holders |= dict.fromkeys(posts, COMPUTER)
        elif change.room.crew(side):
            deal_evenly(change, side)


def pass_posts(change: Change, seat: Seat, command: PassPosts) -> None:
    require_player(seat, "pass a post")
    room, known = change.room, {post.id: post for post in change.scene.posts}
    taker = None if command.to == "computer" else room.seats.get(command.to)

    for post_id in command.posts:
        if post_id not in known:
            raise Conflict(f"There is no post {post_id!r}.")
        post = known[post_id]
        if not _may_pass(change, seat, post):
            raise Forbidden(f"{post.name} is not yours to pass.")
        if command.to != "computer" and (taker is None or taker.side != post.side):
            raise Conflict(f"{post.name} can be passed only to a player of the same side.")
        room.holders[post_id] = taker.number if taker else COMPUTER

    names = listed(known[post].name for post in dict.fromkeys(command.posts))
    if taker is seat:
        change.announce(f"{seat.name} takes {names}.")
    else:
        change.announce(f"{seat.name} passes {names} to {taker.name if taker else 'the computer'}.")


def _may_pass(change: Change, seat: Seat, post: Post) -> bool:
    """What the computer holds for a side is any of its people's to take back."""
    holder = change.before.room.holders.get(post.id)
    arranges = seat.role is Role.GM or (change.room.manages(seat) and not change.scene.started)
    return arranges or holder == seat.number or (holder == COMPUTER and seat.side == post.side)
