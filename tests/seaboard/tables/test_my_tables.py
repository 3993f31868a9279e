"""A browser's tables come a page at a time, with those that wait for it on the first."""

import html
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from seaboard.tables.storage.tokens import BROWSER_COOKIE
from tests.support.client import Duel, Seat, until
from tests.support.server import Server
from tests.support.transfer import play_until

BROWSER = "one-browser"


def page(server, query=""):
    with server.fetch(f"/{query}", None, {"Cookie": f"{BROWSER_COOKIE}={BROWSER}"}) as response:
        return html.unescape(response.read().decode())


def listed(server, query=""):
    return re.findall(r'<li(?: class="due")?>\s*<a href="/t/(\w+)', page(server, query))


def hold(seat):
    """Have the browser follow a seat's link, as a person would."""
    path, cookie = f"/seat/{seat.token}", f"{BROWSER_COOKIE}={BROWSER}; csrftoken={'a' * 32}"
    form = f"csrfmiddlewaretoken={'a' * 32}".encode()
    with seat.server.fetch(path, form, {"Cookie": cookie}) as response:
        assert response.status == 200
    return seat.table


def test_an_old_table_comes_to_the_first_page_when_it_is_its_turn_and_no_sooner(own_server):
    playing, waiting, run = Duel(own_server), Duel(own_server), Duel(own_server)
    waiting.ann.answer()
    old = [hold(playing.ann), hold(waiting.ann), hold(run.gm)]
    lobbies = [hold(Seat.host(own_server)) for _ in range(50)]

    first = listed(own_server)
    assert (first[0], set(first[1:])) == (playing.ann.table, set(lobbies[1:]))
    assert set(listed(own_server, "?page=2")) == {*old[1:], lobbies[0]}
    assert 'href="/?page=2#my-tables"' in page(own_server)
    assert "Older tables" not in page(own_server, "?page=2")

    waiting.bob.do("say", text="A secret", to="side")
    assert listed(own_server) == first

    waiting.bob.answer()
    play_until(2, run.gm, run.ann, run.bob)
    first = listed(own_server)
    assert set(first[:2]) == set(old[:2])
    assert run.gm.table in first


def test_a_table_is_listed_once_with_all_its_seats_and_archived_ones_come_last(own_server):
    duel, lobby = Duel(own_server), Seat.host(own_server)
    for seat in (duel.gm, duel.ann, lobby):
        hold(seat)
    newer = [Seat.host(own_server) for _ in range(52)]
    for seat in newer:
        hold(seat)
    newer[-1].do("archive_table")
    until(lambda: lobby.do("say", text="Ahoy") or lobby.table in listed(own_server))

    first, second = listed(own_server), listed(own_server, "?page=2")
    assert (first[0], second[-1]) == (duel.gm.table, newer[-1].table)
    assert len(first + second) == len({*first, *second}) == 54
    assert re.search(r"Gwen</bdi></a> \(GM\) and .*Ann</bdi></a>, with Bob", page(own_server))


def test_a_page_past_the_end_leads_back_to_the_first(server):
    assert 'href="/?page=1#my-tables">Newer tables' in page(server, "?page=999999999")


def test_an_upgrade_marks_the_seats_that_were_awaited(tmp_path):
    with closing(sqlite3.connect(tmp_path / "seaboard.sqlite3")) as db:
        db.executescript((Path(__file__).parent / "saved/format-1-race.sql").read_text("utf-8"))
        db.execute(
            "INSERT INTO tables_holding (browser, seat_id) SELECT 'b', id FROM tables_storedseat"
        )
        db.commit()

    with Server(tmp_path) as server:
        query = (
            "SELECT name FROM tables_storedseat s, tables_holding WHERE seat_id = s.id AND is_due"
        )
        assert sorted(server.query(query)) == [("Ann",), ("Bob",)]
