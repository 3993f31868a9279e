"""Which of two processes the shipped nginx configuration gives each request to."""

import json
import re
from contextlib import contextmanager

import pytest
from websockets.sync.client import connect

from seaboard.urls import urlpatterns
from tests.seaboard.server.nginx import whole_recipe
from tests.support.client import Duel, Seat, until

pytestmark = pytest.mark.slow

ROUTES = [f"/{each.pattern}" for each in urlpatterns]
TABLE = "<slug:table_id>"


@pytest.fixture(scope="module")
def site(tmp_path_factory, postgres):
    with whole_recipe(tmp_path_factory.mktemp("routing"), postgres, 2) as (nginx, servers, _):
        yield nginx, servers
        assert [server.errors for server in servers] == ["", ""]


@pytest.fixture
def nginx(site):
    return site[0]


@pytest.fixture
def servers(site):
    return {server.port: server for server in site[1]}


@contextmanager
def routed(nginx, requests=1):
    """Yield a list that is then filled with the ports that each request was tried on."""
    nginx.browser().open(marker := f"/t/{len(nginx.requests):016x}")
    before = until(lambda: [n for n, (path, _) in enumerate(nginx.requests, 1) if path == marker])
    tried = []
    yield tried
    until(lambda: len(nginx.requests) >= before[0] + requests)
    tried += [ports for _, ports in nginx.requests[before[0] :]]


def home_of(nginx, table):
    with routed(nginx) as tried:
        nginx.browser().open(f"/t/{table}")
    ((port,),) = tried
    return port


@contextmanager
def socket_of(seat):
    nginx = seat.server
    url = f"wss://127.0.0.1:{nginx.port}/ws/tables/{seat.table}"
    with connect(url, ssl=nginx.trust, proxy=None) as socket:
        socket.send(json.dumps({"type": "hello", "token": seat.token}))
        assert json.loads(socket.recv(15))["type"] == "state"
        yield socket


def hears(socket, text):
    return until(lambda: text in socket.recv(15))


@pytest.fixture
def duels(nginx, servers):
    """Return a duel that belongs to each process, by its port."""
    found = {}

    def has_one_for_each():
        duel = Duel(nginx)
        found[home_of(nginx, duel.gm.table)] = duel
        return found.keys() == servers.keys()

    until(has_one_for_each, seconds=60)
    return found


def play_a_step(duel):
    """Play by POST with a socket watching, and return the ports that each request was tried on."""
    with routed(duel.gm.server, requests=5) as tried, socket_of(duel.sam) as socket:
        duel.ann.answer()
        duel.bob.answer()
        hears(socket, '"step"')
    return tried


def test_every_route_that_names_a_table_goes_to_its_process(nginx, duels):
    routes = [route for route in ROUTES if TABLE in route]
    assert len(routes) >= 17

    for port, duel in duels.items():
        paths = [re.sub("<.*?>", "1", route.replace(TABLE, duel.gm.table)) for route in routes]
        with routed(nginx, requests=3 * len(paths) + 2) as tried:
            for path in paths:
                nginx.browser().open(path)
                nginx.browser().open(f"{path}?turn=1")
                nginx.browser().open(path, "{}")
            for seat in duel.ann, duel.bob:
                with socket_of(seat):
                    pass

        assert {tuple(ports) for ports in tried} == {(port,)}


def test_tables_are_spread_over_both(nginx, servers):
    with routed(nginx, requests=200) as tried:
        for number in range(200):
            nginx.browser().open(f"/api/tables/{number:016x}")

    assert min(tried.count([port]) for port in servers) >= 50


@pytest.mark.parametrize(
    "path", ["/", "/healthz", "/api/tables", "/api/join", "/join/a", "/seat/a"]
)
def test_a_request_that_names_no_table_goes_to_each_in_turn(nginx, servers, path):
    with routed(nginx, requests=4) as tried:
        for _ in range(4):
            nginx.browser().open(path)

    assert [tried.count([port]) for port in servers] == [2, 2]


def test_every_table_plays_while_a_process_is_down_and_goes_back_to_it(nginx, servers, duels):
    for dead, living in (list(servers), list(servers)[::-1]):
        servers[dead].kill()
        try:
            assert play_a_step(duels[dead]) == [[dead, living]] * 5
            assert play_a_step(duels[living]) == [[living]] * 5
            for _ in range(2):
                Seat.host(nginx).invite("Ann").do("say", text="Ahoy")
        finally:
            servers[dead].start()

        for port, duel in duels.items():
            assert play_a_step(duel) == [[port]] * 5


def test_a_socket_that_was_moved_still_hears_its_table_once_the_process_is_back(servers, duels):
    port, duel = duels.popitem()
    servers[port].kill()
    with socket_of(duel.sam) as moved:
        servers[port].start()
        duel.ann.do("say", text="Back again")

        assert hears(moved, "Back again")


def test_no_token_or_invite_is_logged_when_a_process_is_passed_over(nginx, servers, duels):
    port, duel = duels.popitem()
    keys = [duel.ann.token, *duel.gm.invites.values()]
    pages = ["seat", "join", "watch", "t", "api/tables", "ws/tables", f"report/{duel.gm.table}/1"]

    servers[port].kill()
    try:
        with routed(nginx, requests=len(pages) * len(keys)):
            for path in (f"/{page}/{key}" for page in pages for key in keys):
                nginx.browser().open(path, headers={"Referer": f"https://127.0.0.1{path}"})
        play_a_step(duel)
    finally:
        servers[port].start()

    assert [key for key in keys if key in nginx.logs] == []
