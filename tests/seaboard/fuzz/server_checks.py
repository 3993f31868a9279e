"""Checks that must hold of a real server and its tables, whatever was sent."""

from contextlib import contextmanager

from tests.seaboard.fuzz.table_checks import check_wording
from tests.support.client import Seat, until

_READS = ["/pieces", "/battles", "/log?before=5", "/whispers", "/replay?turn=1", "/export"]


def check_answer(answer):
    """Check that an answer is a success or a clear refusal.

    A socket has no status, so the server's own failures are known by their words.
    """
    if answer.get("ok") is False:
        check_wording(answer["error"])
        assert "server failed" not in answer["error"]
        assert not answer.get("retry"), answer


def succeeded(status, answer):
    assert status < 500, answer
    assert (status >= 400) == (answer.get("ok") is False), answer
    check_answer(answer)
    return status < 400


@contextmanager
def nothing_logged(server):
    before = server.errors
    try:
        yield
    finally:
        assert server.errors.removeprefix(before) == ""


def seats_at(gm):
    """Return the GM's seat, and then a new player's for each side."""
    seats = [gm]
    for side in gm.view["sides"]:
        seats.append(gm.invite(f"Captain {len(seats)}"))
        seats[-1].do("take_side", side=side["id"])
    return seats


def imported_seats(server, made):
    return [Seat(server, made["table"], seat["token"]) for seat in made["seats"]]


def check_plays_on(seats):
    """Check that a table can be read in every way, and takes the next order that it asks for."""
    for path in _READS:
        succeeded(*seats[0].call(path))
    for command in [{"do": "pause", "paused": False}, {"do": "start"}]:
        succeeded(*seats[0].send(**command))

    until(lambda: any(map(_has_played, seats)))


def _has_played(seat):
    """Give the next order, and return whether it was taken or there is none to give.

    The computer may get in first, and then this is called again.
    """
    view = seat.view
    if view["status"] != "playing" or view.get("archived") or view["waiting"].get("computer"):
        return True
    order = seat.default()
    return bool(order) and succeeded(*seat.send(**order))


def delete_table(seats):
    """Delete a table, so that its computer captains do not play on beside the next example."""
    any(succeeded(*seat.send("delete_table")) for seat in seats)
