"""Chromium through a stand-in for Cloudflare's quick tunnel: HTTP/2, a delay, and 200 in flight."""

import select
import socket
import time
from contextlib import contextmanager, suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

import pytest
from playwright.sync_api import expect

from tests.browser.support.chromium import PHONE, Visitors, button, chromium, prompt
from tests.seaboard.server.nginx import Nginx
from tests.support.client import Duel, Seat
from tests.support.server import Server
from tests.support.services import free_port

pytestmark = pytest.mark.slow

MOST_IN_FLIGHT = 200
PEOPLE = 8
DELAY_SECONDS = 0.3


class QuickTunnel(Nginx):
    def prepare(self):
        super().prepare()
        site = self.folder / "seaboard.conf"
        cap = "limit_conn_zone $server_name zone=all:64k; limit_conn_status 429;"
        site.write_text(f"{cap} limit_conn all {MOST_IN_FLIGHT};\n{site.read_text()}")


@contextmanager
def delayed_port(port):
    """Yield a port that leads to the given one, after a delay for each connection."""

    class Relay(BaseRequestHandler):
        def handle(self):
            time.sleep(DELAY_SECONDS)
            with suppress(OSError), socket.create_connection(("127.0.0.1", port)) as far:
                other = {far: self.request, self.request: far}
                while ready := select.select(other, [], [], 60)[0]:
                    if not (data := ready[0].recv(65536)):
                        return
                    other[ready[0]].sendall(data)

    class Relays(ThreadingTCPServer):
        daemon_threads, request_queue_size = True, MOST_IN_FLIGHT

    with Relays(("127.0.0.1", 0), Relay) as relays:
        Thread(target=relays.serve_forever).start()
        try:
            yield relays.server_address[1]
        finally:
            relays.shutdown()


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


def test_a_table_of_people_who_arrive_together_all_get_a_working_page(browser, tmp_path):
    port = free_port()
    public = f"https://127.0.0.1:{port}"
    with (
        Server(tmp_path, SEABOARD_URL=public) as server,
        delayed_port(server.port) as far,
        QuickTunnel(port, far),
        Visitors(browser, server) as visitors,
    ):
        gm = Duel(server).gm
        pages = [visitors.page(base_url=public, ignore_https_errors=True) for _ in range(PEOPLE)]
        for number, page in enumerate(pages):
            page.goto(f"/join/{gm.invites['spectator']}")
            page.get_by_label("Your name").fill(f"Sam {number}")
        for page in pages:
            page.evaluate("setTimeout(() => document.querySelector('form .main').click())")

        for page in pages:
            expect(prompt(page)).to_be_visible(timeout=30_000)
        for page in pages:
            button(page, "Help").click()
        for page in pages:
            expect(page.get_by_role("dialog")).to_contain_text("Keys")
        protocol = "performance.getEntriesByType('resource')[0].nextHopProtocol"
        assert pages[0].evaluate(protocol) == "h2"


_MOST_AT_ONCE = """() => {
  const all = performance.getEntriesByType("resource");
  const during = (time) => all.filter((each) => each.startTime <= time && time < each.responseEnd);
  return Math.max(...all.map((each) => during(each.startTime).length));
}"""


def test_no_page_asks_for_more_at_once_than_its_share(browser, server):
    def slowly(page, url):
        session = page.context.new_cdp_session(page)
        speeds = {"offline": False, "downloadThroughput": -1, "uploadThroughput": -1}
        session.send("Network.enable")
        session.send("Network.setCacheDisabled", {"cacheDisabled": True})
        session.send("Network.emulateNetworkConditions", speeds | {"latency": 100})
        page.goto(url, wait_until="networkidle")
        return page.evaluate(_MOST_AT_ONCE)

    with Visitors(browser, server) as visitors:
        tools = ["/", "/editor/", "/shipyard/", "/rules/scalawag/"]
        counts = {url: slowly(visitors.page(), url) for url in tools}
        for game in ("wsim", "voyage"):
            page = visitors.seated(Seat.host(server, scenario=f"{game}/lesson"))
            counts[game] = slowly(page, page.url)

    sockets = 1
    assert max(counts.values()) + sockets <= MOST_IN_FLIGHT / PEOPLE, counts


class RewritingTunnel(Nginx):
    def prepare(self):
        super().prepare()
        site = self.folder / "seaboard.conf"
        site.write_text(site.read_text().replace("Host $http_host", "Host localhost"))


def test_a_page_behind_a_tunnel_that_the_server_was_not_told_of_says_what_to_set(browser, server):
    with RewritingTunnel(free_port(), server.port) as tunnel, Visitors(browser, server) as visitors:
        visitors.provokes("^403 ")
        duel, public = Duel(server), f"https://127.0.0.1:{tunnel.port}"
        page = visitors.seated(duel.ann, PHONE, ignore_https_errors=True)

        page.goto(f"{public}/t/{duel.ann.table}")
        expect(page.get_by_role("alert")).to_contain_text(f"SEABOARD_URL={public}")

        page.goto(f"{public}/seat/{duel.bob.token}")
        button(page, "Take my seat").click()
        expect(page.get_by_role("main")).to_contain_text(f"SEABOARD_URL={public}")
