"""A voyage, sailed until ships meet."""

from rules import registry
from seaboard.tables.domain import computer
from seaboard.tables.domain.handlers import play
from tests.support.client import Seat
from tests.support.room import Room

NARROWS = "voyage/the-narrows"
BATTLE_GAMES = [game.id for game in registry.GAMES.values() if game.battle]
IN_THE_STRAIT = {"key": "cormorant", "square": [14, 10], "craft": "cog"}
"""The fields for `change_stranger`, in place of what the table drew."""
EAST = {"course": [{"direction": "east", "days": 5}]}


def let_the_table_play(room):
    """Play the computer's and the table's moves until a person is needed."""
    while due := computer.next_due(room.table):
        room.change(lambda change: play.apply_order(change, due.actor, due.think()))


def at_a_meeting(score=7, season="dry"):
    """Return a room in which Ann's Wayfarer has come up with Cormorant, and its seats.

    Gwen is the GM, and Bob the navigator.
    """
    room = Room(NARROWS)
    gm, ann, bob = room.join("Gwen", "gm"), room.join("Ann", side="crew"), room.join("Bob")
    room.do(gm, "give_side", side="crew", to=bob.number)
    posts = [f"wayfarer/{job}" for job in ("captain", "helmsman", "lookout")]
    room.do(gm, "pass_posts", posts=posts, to=ann.number)
    room.do(gm, "pass_posts", posts=["wayfarer/navigator"], to=bob.number)
    room.do(gm, "set_weather", score=score, season=season)
    room.do(gm, "change_stranger", **IN_THE_STRAIT)
    room.do(gm, "place_ship", ship="wayfarer", square=[14, 10])
    room.do(gm, "start")
    return room, gm, ann, bob


def short_of_cormorant(server, squares=1):
    """Start a voyage on a real server, with Wayfarer to the west of Cormorant."""
    gm = Seat.host(server, scenario=NARROWS, seed=1)
    ann = gm.invite("Ann")
    ann.do("take_side", side="crew")
    gm.do("fit_out", ship="wayfarer", navigator=20)
    gm.do("change_stranger", **IN_THE_STRAIT)
    gm.do("place_ship", ship="wayfarer", square=[14 - squares, 10])
    gm.do("start")
    return gm, ann


def at_the_narrows(server):
    """Start as `short_of_cormorant` does, and sail Wayfarer that square on day 1."""
    gm, ann = short_of_cormorant(server)
    ann.answer(orders={"wayfarer": EAST})
    return gm, ann


def wayfarer(room, seat):
    return room.view(seat)["game"]["accounts"]["crew"]["ships"]["wayfarer"]
